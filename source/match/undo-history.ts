import { Stack } from '../basics/stack.js';
import type { Card } from '../cards/card.js';
import type { Played } from '../engine/events.js';
import type { Memory } from '../engine/knowledge.js';
import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import type { Correction } from './corrections.js';

/** What one `undo` takes back. */
export type Action =
  /** A `run` is several draws that were asked for at once. */
  | { readonly name: 'move' | 'run' | 'collect' | 'finish' | 'solve'; readonly moves: readonly Move[] }
  | { readonly name: 'restart' }
  | { readonly name: 'resign' }
  /** The name of the unknown card that is showing. */
  | { readonly name: 'is'; readonly card: Card }
  | ({ readonly name: 'correct' } & Correction)
  | { readonly name: 'rewind'; readonly count: number };

export type PlayedMove = Played & {
  readonly move: Move;
  readonly memory: Memory;
  /** Whether `solve` made this move or any before it. */
  readonly owesToSolver: boolean;
};

/** The moves from the deal to a position. Lines share their steps, so keeping every one costs little. */
export type Line = Stack<PlayedMove>;

const NO_MOVES: Line = new Stack();

/** It has a `start` once a card has been named. */
export type Entry = { readonly action: Action; readonly line: Line; readonly start?: Position };

/** An entry, with the number of moves that it and all the entries before it hold. */
type CountedEntry = Entry & { readonly movesMade: number };

export const movesIn = (action: Action): number => ('moves' in action ? action.moves.length : 0);

/** The moves from the deal along a way that the player has left. */
export type SideLine = Stack<{ readonly move: Move }>;

/** More than a player takes back in a game. It bounds the saved game of one who undoes without end. */
export const MOST_SIDE_LINES = 100;

/** The lines that go furthest: the last, and each that a rewind or a restart cuts back. */
const furthestLines = (entries: readonly Entry[]): Line[] =>
  entries.flatMap(({ line }, index) => ((entries[index + 1]?.line.size ?? 0) < line.size ? [line] : []));

export class UndoHistory {
  constructor(
    readonly done = new Stack<CountedEntry>(),
    readonly undone = new Stack<CountedEntry>(),
    /** Those that were undone and can no longer be redone, oldest first. */
    readonly sideLines: readonly SideLine[] = [],
  ) {}

  get line(): Line {
    return this.done.top?.line ?? NO_MOVES;
  }

  /** Those of the line, and those that a restart or a rewind has left behind. */
  get movesMade(): number {
    return this.done.top?.movesMade ?? 0;
  }

  /** Nothing was ever played, not even a move since undone. */
  get isBlank(): boolean {
    return this.done.isEmpty && this.undone.isEmpty;
  }

  /** Oldest first, the undone ones included. */
  get actions(): Action[] {
    return [...this.done.bottomToTop(), ...this.undone].map(({ action }) => action);
  }

  /** Every line that was played, the one in play among them. */
  get allLines(): SideLine[] {
    return [...this.sideLines, ...furthestLines(this.done.bottomToTop()), ...furthestLines([...this.undone])];
  }

  withSideLines(sideLines: readonly SideLine[]): UndoHistory {
    return new UndoHistory(this.done, this.undone, sideLines);
  }

  equals(other: UndoHistory): boolean {
    if (this === other) return true;
    if (this.done.size !== other.done.size || this.undone.size !== other.undone.size) return false;
    return JSON.stringify(this.actions) === JSON.stringify(other.actions);
  }

  /** The first moves of the line, each a step of its own, with nothing to redo. */
  cutTo(moves: number): UndoHistory {
    const lines: Line[] = [];
    for (let line = this.line.pop(this.line.size - moves); !line.isEmpty; line = line.pop()) lines.push(line);
    const entries = lines
      .reverse()
      .flatMap((line): CountedEntry[] =>
        line.top ? [{ action: { name: 'move', moves: [line.top.move] }, line, movesMade: line.size }] : [],
      );
    return new UndoHistory(new Stack<CountedEntry>().pushAll(entries));
  }

  record({ action, line, start }: Entry): UndoHistory {
    const { done, undone, sideLines } = this;
    return new UndoHistory(
      done.push({ action, line, start, movesMade: this.movesMade + movesIn(action) }),
      new Stack(),
      undone.isEmpty ? sideLines : [...sideLines, ...furthestLines([...undone])].slice(-MOST_SIDE_LINES),
    );
  }

  /** As many as there are, if that is fewer. */
  undo(count: number): UndoHistory {
    return new UndoHistory(...shift(this.done, this.undone, count), this.sideLines);
  }

  redo(count: number): UndoHistory {
    const [undone, done] = shift(this.undone, this.done, count);
    return new UndoHistory(done, undone, this.sideLines);
  }
}

function shift<T>(from: Stack<T>, to: Stack<T>, count: number): [Stack<T>, Stack<T>] {
  let [source, target] = [from, to];
  for (let moved = 0; moved < count && source.top; moved++) {
    [source, target] = [source.pop(), target.push(source.top)];
  }
  return [source, target];
}
