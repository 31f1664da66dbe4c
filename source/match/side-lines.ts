import * as v from 'valibot';
import { entryOf } from '../basics/memo.js';
import { collect, mapResult, ok, type Result } from '../basics/result.js';
import { Stack } from '../basics/stack.js';
import { Count, wrongField } from '../basics/versioned.js';
import { isSameMove, type Move } from '../engine/move.js';
import { readMove, writeMove } from '../notation/move-text.js';
import { type Match, performAgain, startOf } from './match.js';
import { MOST_SIDE_LINES, type SideLine, UndoHistory } from './undo-history.js';

/** A side line in a saved game: it has so many moves in common with the one before it, and then these. */
export type StoredSideLine = { readonly shared: number; readonly moves: readonly string[] };

export const SideLinesSchema = v.pipe(
  v.array(v.object({ shared: Count, moves: v.pipe(v.array(v.string()), v.readonly()) })),
  v.maxLength(MOST_SIDE_LINES),
  v.readonly(),
);

const movesAlong = (line: SideLine | undefined): Move[] => line?.bottomToTop().map(({ move }) => move) ?? [];

/** A game is saved after every move, and its side lines seldom change. */
const written = new WeakMap<readonly SideLine[], StoredSideLine[]>();

export const writeSideLines = (lines: readonly SideLine[]): StoredSideLine[] =>
  entryOf(written, lines, () =>
    lines.map((line, index) => {
      const [moves, before] = [movesAlong(line), movesAlong(lines[index - 1])];
      const parting = moves.findIndex((move, at) => !before[at] || !isSameMove(move, before[at]));
      const shared = parting < 0 ? moves.length : parting;
      return { shared, moves: moves.slice(shared).map(writeMove) };
    }),
  );

export function readSideLines(stored: readonly StoredSideLine[]): Result<SideLine[]> {
  let last: SideLine = new Stack();
  return collect(stored, ({ shared, moves }) =>
    shared > last.size
      ? wrongField('takenBack')
      : mapResult(
          collect(moves, readMove),
          (read) => (last = last.pop(last.size - shared).pushAll(read.map((move) => ({ move })))),
        ),
  );
}

/**
 * Each move that was played and is no part of the line in play, once, as a match that ends with it. A side line stops
 * where the naming of a card has since made it illegal.
 */
export function movesTakenBack(match: Match): Match[] {
  type Fork = { readonly match: Match; readonly next: Map<string, Fork> };
  const { history } = match;
  const lines = history.allLines.filter((line) => line !== history.line);
  const root: Fork = {
    match: { ...match, start: startOf(match), history: new UndoHistory() },
    next: new Map(),
  };
  const newMovesOf = (line: SideLine): Match[] => {
    const found: Match[] = [];
    let fork = root;
    for (const move of movesAlong(line)) {
      const known = fork.next.get(writeMove(move));
      const played = known ? ok(known.match) : performAgain(fork.match, { name: 'move', moves: [move] });
      if (!played.ok) break;
      if (!known) found.push(played.value);
      fork = entryOf(fork.next, writeMove(move), () => ({ match: played.value, next: new Map() }));
    }
    return found;
  };
  if (lines.length > 0) newMovesOf(history.line);
  return lines.flatMap(newMovesOf);
}
