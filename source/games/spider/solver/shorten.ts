import type { Board, Boards } from './board.js';
import { countOf, DEAL, sourceOf, type Step, stepOf, targetOf } from './table.js';

/** How many moves apart the two halves of a detour may be. */
const REACH = 40;

/** Where cards are moved and later moved on, it tries one move for the two, or none if they go back. */
export function withoutDetours(boards: Boards, win: readonly Step[]): Step[] {
  let steps = [...win];
  for (let length = Infinity; steps.length < length;) {
    length = steps.length;
    const board = boards.start.slice();
    for (let first = 0; first < steps.length;) {
      const shorter = withoutDetour(boards, board, steps.slice(first));
      if (shorter) steps = [...steps.slice(0, first), ...shorter];
      else boards.play(board, steps[first++]!);
    }
  }
  return steps;
}

/** Nothing unless the first of these steps begins a detour. */
function withoutDetour(
  boards: Boards,
  board: Board,
  [first = DEAL, ...rest]: readonly Step[],
): Step[] | undefined {
  if (first === DEAL) return undefined;
  const reached = board.slice();
  boards.play(reached, first);
  for (const [index, second] of rest.slice(0, REACH).entries()) {
    boards.play(reached, second);
    if (second === DEAL || sourceOf(second) !== targetOf(first)) continue;
    const between = rest.slice(0, index);
    const [from, to, count] = [sourceOf(first), targetOf(second), countOf(first)];
    const direct = from === to ? [] : [stepOf(from, to, count)];
    const shorter = [
      [...direct, ...between],
      [...between, ...direct],
    ].find((line) => leadsTo(boards, board, line, reached));
    if (shorter) return [...shorter, ...rest.slice(index + 1)];
  }
  return undefined;
}

function leadsTo(boards: Boards, start: Board, line: readonly Step[], end: Board): boolean {
  const board = start.slice();
  for (const step of line) {
    if (!boards.allows(board, step)) return false;
    boards.play(board, step);
  }
  return board.every((word, index) => word === end[index]);
}
