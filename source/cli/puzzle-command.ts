import type { Store } from '../app/store.js';
import { itemAt, upTo } from '../basics/lists.js';
import { allowed, ok, refuse, type Result } from '../basics/result.js';
import { quote } from '../basics/text.js';
import { refuseValue } from '../engine/option.js';
import { puzzleAsData, puzzleInThread } from '../features/puzzles/puzzle-job.js';
import { parsePuzzleNumber, PUZZLE_NUMBERS, setPuzzle } from '../features/puzzles/puzzle.js';
import { LEVEL, levelIn } from '../features/settings/options.js';
import type { Output, Platform } from '../services/platform.js';
import { inOrder } from '../services/pool.js';
import type { Arguments } from './arguments.js';
import { type Run, startPlay } from './start-play.js';

/* `solitaire puzzle`. */

const RANGE = /^#?(\d+)[-–]#?(\d+)$/;

/** Opens the puzzle over the player's last game, which `back` returns to. */
export async function startPuzzle(args: Arguments, platform: Platform, run: Run): Promise<Result<Store>> {
  const { deal } = args.flags;
  const number = deal === undefined ? undefined : parsePuzzleNumber(deal);
  if (deal !== undefined && number === undefined) {
    return RANGE.test(deal)
      ? refuse('--deal takes a range of puzzles only with --json.')
      : refuseValue('--deal', PUZZLE_NUMBERS, deal);
  }
  const level = levelIn(args.choices);
  if (number && level) return refuse('--deal and --level each pick a puzzle: give only one.');
  const choices = Object.fromEntries(Object.entries(args.choices).filter(([name]) => name !== LEVEL.name));
  const started = await startPlay({ ...args, kind: undefined, flags: {}, choices }, platform, run);
  if (!started.ok) return started;
  // A number must mean the same puzzle whatever was played last.
  const kind = args.kind ?? (number ? itemAt(args.games, 0) : undefined);
  return started.value.openWith(setPuzzle.with({ kind, number, level }));
}

/** A line of JSON for each puzzle of `--deal`. It stops at one that cannot be found. */
export async function printPuzzles(
  args: Arguments,
  platform: Platform,
  out: Output,
): Promise<Result<undefined>> {
  const range = readRange(args.flags.deal);
  if (!range.ok) return range;
  const [first, last] = range.value;
  function* numbers(): Generator<number> {
    for (let number = first; number <= last; number++) yield number;
  }
  const kind = args.kind ?? itemAt(args.games, 0);
  const threads = upTo(Math.min(platform.cores, last - first + 1)).map(() => platform.startSolver());
  try {
    for await (const [, found] of inOrder(numbers(), threads, (number, thread) =>
      puzzleInThread(thread, kind, number),
    )) {
      if (!found.ok) return found;
      await out.write(`${JSON.stringify(puzzleAsData(found.value))}\n`);
    }
    return allowed;
  } finally {
    for (const thread of threads) thread.stop();
  }
}

function readRange(text: string | undefined): Result<readonly [number, number]> {
  if (text === undefined) {
    return refuse('puzzle --json needs --deal: "solitaire puzzle --deal 1-100 --json".');
  }
  const [first, last] = (RANGE.exec(text)?.slice(1) ?? [text, text]).map(parsePuzzleNumber);
  if (!first || !last) return refuseValue('--deal', `${PUZZLE_NUMBERS}, or a range such as 1-100`, text);
  return first > last
    ? refuse(`--deal: ${quote(text)} runs backwards. Did you mean ${last}-${first}?`)
    : ok([first, last]);
}
