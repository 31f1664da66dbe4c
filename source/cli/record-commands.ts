import { worded } from '../basics/phrases.js';
import { mapResult, ok, refuse, type Result } from '../basics/result.js';
import { refuseValue } from '../engine/option.js';
import { type Archive, NO_HOME, openArchive } from '../features/archive/archive.js';
import { loadGame } from '../features/files/player-files.js';
import { parseIsReset, RESET_QUESTION } from '../features/history/figures.js';
import { GameList, parseFilter, recordAsJson } from '../features/records/game-list.js';
import { describeStats } from '../features/records/stats-text.js';
import { tally } from '../features/records/stats.js';
import { parsePlace } from '../features/review/commands.js';
import { findHabits, habitsLines, NO_HABITS } from '../features/review/habits.js';
import { reviewData } from '../features/review/review-data.js';
import { reviewLines } from '../features/review/review-text.js';
import { Reviewer } from '../features/review/reviewer.js';
import { wordsOf } from '../language/words.js';
import type { Output, Platform } from '../services/platform.js';
import type { Arguments } from './arguments.js';

export type Streams = {
  readonly out: Output;
  readonly errors: Output;
  readLine(): Promise<string | undefined>;
};

/** `solitaire stats`, `history`, `review` and `habits`. */
export async function runRecordCommand(
  args: Arguments,
  platform: Platform,
  streams: Streams,
): Promise<Result<undefined>> {
  const archive = openArchive(platform, args.games);
  const lines = await answer({ ...args, platform, archive, streams });
  for (const warning of archive?.stored.takeWarnings() ?? [NO_HOME]) {
    await streams.errors.write(`${worded(warning)}\n`);
  }
  if (lines.ok && lines.value.length > 0) await streams.out.write(`${lines.value.join('\n')}\n`);
  return mapResult(lines, () => undefined);
}

type Request = Arguments & {
  readonly platform: Platform;
  readonly archive: Archive | undefined;
  readonly streams: Streams;
};

async function answer(request: Request): Promise<Result<string[]>> {
  const { mode, words, flags, games, archive } = request;
  if (mode === 'review') {
    const place = parsePlace(words);
    return place.ok ? review(place.value.game, request) : place;
  }
  if (mode === 'habits') return habits(request);
  if (mode === 'history') {
    return mapResult(parseFilter(words, games), (filter) => {
      const list = archive?.records.list() ?? new GameList([], games);
      return flags.json ? list.matching(filter).map(recordAsJson) : list.lines(filter);
    });
  }
  const isReset = parseIsReset(words);
  if (!isReset.ok) return isReset;
  if (isReset.value) return reset(request);
  const stats = archive?.records.stats() ?? tally([], games);
  return ok(flags.json ? [JSON.stringify(stats)] : describeStats(stats));
}

async function reset({ archive, streams }: Request): Promise<Result<string[]>> {
  if (!archive) return refuse('There are no statistics to reset.');
  await streams.out.write(`${worded(RESET_QUESTION)}\n`);
  const isAgreed = /^y(es)?$/.test(wordsOf((await streams.readLine()) ?? '').join(' '));
  return isAgreed ? mapResult(archive.records.resetStats(), (text) => [text]) : ok(['Nothing was changed.']);
}

async function habits({ words, flags, platform, archive }: Request): Promise<Result<string[]>> {
  if (words.length > 0) return refuseValue('habits', 'nothing', words.join(' '));
  const host = { signal: new AbortController().signal, onProgress: () => undefined };
  const found = archive
    ? await findHabits(archive.records, new Reviewer(platform, archive.records), host)
    : ok(NO_HABITS);
  return mapResult(found, (all) => (flags.json ? [JSON.stringify(all)] : habitsLines(all)));
}

async function review(
  number: number | undefined,
  { flags, choices, games, platform, archive }: Request,
): Promise<Result<string[]>> {
  const { load, json } = flags;
  if (load !== undefined && number !== undefined) {
    return refuse('A number and --load each pick a game: give only one.');
  }
  const match =
    load === undefined
      ? (archive?.records.game(number, archive.readShelves()) ?? refuse('There is no game to review.'))
      : mapResult(
          loadGame(platform, load, { games, settings: {} }, { mayWait: true }),
          (opened) => opened.match,
        );
  if (!match.ok) return match;
  const reviewing = new Reviewer(platform, archive?.records).open(match.value);
  if (!reviewing.ok) return reviewing;
  const finished = await reviewing.value;
  if (finished.failure) return refuse(finished.failure);
  return ok(
    json
      ? [JSON.stringify(reviewData(finished))]
      : reviewLines(finished, { ...archive?.settingsFile.read(), ...choices }),
  );
}
