import { andThen, ok, refuse, type Result, unwrap } from '../../basics/result.js';
import type { Game, GameKind } from '../../engine/game.js';
import type { Level } from '../../engine/level.js';
import type { Move } from '../../engine/move.js';
import { findGame } from '../../engine/settings.js';
import { atMostPositions } from '../../engine/solution.js';
import { moveText, readMove, writeMove } from '../../notation/move-text.js';
import { openSnapshot, takeSnapshot } from '../../notation/snapshot.js';
import { type AboutPosition, job, openPosition, readMoves, type SolverThread } from '../../services/jobs.js';
import { findPuzzle, type Puzzle } from './finder.js';

/** Nothing if the search for it reached its limit. */
export const PUZZLE_JOB = job(
  'puzzle',
  ({ name, number }: { readonly name: string; readonly number: number }, host) => {
    const game = unwrap(findGame(name, {}, host.games));
    const puzzle = findPuzzle(game, number, host.now);
    if (!puzzle) return undefined;
    const { position, level, right, wrong } = puzzle;
    return {
      snapshot: takeSnapshot(game, position),
      level,
      right: right.map(writeMove),
      wrong: wrong.map(writeMove),
    };
  },
);

/** Far above the limit under which a puzzle is found, since shuffles can lead to positions that were not tried. */
export const POSITIONS_FOR_JUDGING = 400_000;

/** Why a move that is proven to lose does, if one cause stands out against the solver's win. */
export const CAUSE_JOB = job('cause', (input: AboutPosition & { readonly move: string }, host) => {
  const { game, start } = openPosition(input, host);
  const { moves: better } = game.solve(start, {
    ...atMostPositions(POSITIONS_FOR_JUDGING, host.now),
    shorten: true,
  });
  const move = unwrap(readMove(input.move));
  return better.length > 0 ? game.diagnose?.({ start, move, better }, host.now)?.because : undefined;
});

/** Under the game's usual rules, whatever the player's settings. */
export type NumberedPuzzle = Puzzle & { readonly game: Game; readonly number: number };

export async function puzzleInThread(
  thread: SolverThread,
  kind: GameKind,
  number: number,
  signal?: AbortSignal,
): Promise<Result<NumberedPuzzle>> {
  const reply = await thread.run(PUZZLE_JOB, { name: kind.name, number }, signal);
  return andThen(reply, (found) => openPuzzle(kind, number, found));
}

/** It blocks until the puzzle is found. */
export const puzzleAtOnce = (kind: GameKind, number: number): Result<NumberedPuzzle> =>
  openPuzzle(kind, number, PUZZLE_JOB.run({ name: kind.name, number }, { games: [kind], now: () => 0 }));

function openPuzzle(
  kind: GameKind,
  number: number,
  found: ReturnType<typeof PUZZLE_JOB.run>,
): Result<NumberedPuzzle> {
  if (!found) {
    return refuse(`${kind.title} has no puzzle ${number}: the solver could prove none within its limit.`);
  }
  const { game, start } = unwrap(openSnapshot(found.snapshot, [kind]));
  const [right, wrong] = [readMoves(found.right), readMoves(found.wrong)];
  return ok({ game, number, position: start, level: found.level, right, wrong });
}

/** What `solitaire puzzle --json` prints. */
export function puzzleAsData({ game, number, level, position, right, wrong }: NumberedPuzzle): PuzzleData {
  const commands = (moves: readonly Move[]): string[] => moves.map((move) => moveText(game, position, move));
  const layout = game.writeLayout(position);
  return {
    puzzle: number,
    game: game.kind.name,
    level,
    layout,
    right: commands(right),
    wrong: commands(wrong),
  };
}

type PuzzleData = Record<'layout' | 'right' | 'wrong', string[]> & {
  puzzle: number;
  game: string;
  level: Level;
};
