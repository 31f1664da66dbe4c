import * as v from 'valibot';
import { SAVED_GAME_LIMIT } from '../../basics/limits.js';
import { andThen } from '../../basics/result.js';
import { fingerprint, printable } from '../../basics/text.js';
import { Count, storedFormat } from '../../basics/versioned.js';
import { isKnownWinnable, type Match, movesOf, positionAfter, startOf } from '../../match/match.js';
import { readMove, writeMove } from '../../notation/move-text.js';
import { takeSnapshot } from '../../notation/snapshot.js';
import type { Files } from '../../services/platform.js';
import type { Hindsight, Judgement, Review } from './review.js';

const Chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

type Findings = { readonly judgements: readonly Judgement[]; readonly hindsight?: Hindsight };

const FORMAT = storedFormat<Findings>({
  name: 'solitaire-review',
  version: 2,
  inWords: 'a review',
  // Version 1 holds another coach's chances, so its moves are judged again.
  migrations: [() => ({ judgements: [] })],
  schema: v.object({
    judgements: v.array(
      v.object({
        chance: Chance,
        after: Chance,
        best: v.nullable(v.string()),
        mark: v.nullable(v.picklist(['inaccuracy', 'mistake', 'blunder'])),
        reason: v.optional(v.pipe(v.string(), v.transform(printable))),
        toWin: v.optional(Count),
      }),
    ),
    hindsight: v.optional(
      v.object({
        turning: v.object({ moves: Count, verdict: v.picklist(['winnable', 'unwinnable', 'unknown']) }),
        shortest: v.optional(v.object({ fromStart: Count, fromEnd: v.optional(Count) })),
      }),
    ),
  }),
});

/** The same for any two matches that have the same review. The chances are higher in a deal known to be winnable. */
export const reviewKey = (match: Match): string =>
  fingerprint(
    JSON.stringify([
      takeSnapshot(match.game, startOf(match)),
      movesOf(match).map(writeMove),
      ...(isKnownWinnable(match) ? ['winnable'] : []),
    ]),
  );

/** Nothing unless it fits the match: a review can always be worked out again. */
export function readReview(text: string, match: Match): Review | undefined {
  const read = FORMAT.read(text);
  if (!read.ok || read.value.judgements.length !== match.history.line.size) return undefined;
  const isLegal = ({ best }: Judgement, index: number): boolean =>
    best === null || andThen(readMove(best), (move) => match.game.play(positionAfter(match, index), move)).ok;
  return read.value.judgements.every(isLegal) ? { match, ...read.value } : undefined;
}

const pathOf = (folder: string, match: Match): string => `${folder}/reviews/${reviewKey(match)}.json`;

export function storedReview(files: Files, folder: string, match: Match): Review | undefined {
  const text = files.read(pathOf(folder, match), SAVED_GAME_LIMIT);
  return text.ok && text.value ? readReview(text.value, match) : undefined;
}

/** A failure goes unmentioned, as a review can be worked out again. */
export function keepReview(files: Files, folder: string, { match, judgements, hindsight }: Review): void {
  const text = FORMAT.write({ judgements: judgements.filter((each) => each !== undefined), hindsight });
  files.write(pathOf(folder, match), text, { isStored: true });
}
