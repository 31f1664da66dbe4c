import { isSameMove, type Move } from '../source/engine/move.js';
import { GAMES } from '../source/games/index.js';
import { apply } from '../source/session/apply.js';
import { writeMove } from '../source/session/formats/action-text.js';
import type { Command } from '../source/session/language/command.js';
import { newMatch, positionOf, type Setup } from '../source/session/match.js';
import { openSession, type Session } from '../source/session/session.js';
import { withMatchInPlay } from '../source/session/shelves.js';
import { viewOfMatch } from '../source/session/view.js';
import { Hand } from '../source/tui/table/hand.js';
import { UNICODE } from '../source/tui/looks/glyphs.js';
import type { Host } from '../source/tui/modes/mode.js';
import { TableMode } from '../source/tui/modes/table.js';

/* Finds the fewest key presses for each move of a line, by pressing the table's real bindings. */

const BYTES: Readonly<Record<string, string>> = {
  left: '\x1b[D',
  right: '\x1b[C',
  up: '\x1b[A',
  down: '\x1b[B',
  space: ' ',
  enter: '\r',
  tab: '\t',
};
const MOST_KEYS = 12;

export const bytesOf = (keys: readonly string[]): string => keys.map((key) => BYTES[key] ?? key).join('');

/** The table with nothing around it. */
class Rig implements Host {
  readonly size = { columns: 80, rows: 24 };
  readonly glyphs = UNICODE;
  readonly hand: Hand;
  readonly table: TableMode;
  private time = 0;

  constructor(public session: Session) {
    this.hand = new Hand(viewOfMatch(session.match));
    const parts = {
      hand: () => this.hand,
      canFinish: () => false,
      isAfterTyping: () => false,
      openLine() {},
      dismiss() {},
    };
    this.table = new TableMode(this, parts);
  }

  /** Gives a function that comes back to this moment. */
  mark(): () => void {
    const parts = [this, this.hand, this.table].map((part) => [part, { ...part }] as const);
    return () => parts.forEach(([part, saved]) => Object.assign(part, saved));
  }

  run(command: Command): void {
    const before = positionOf(this.session.match);
    this.session = apply(this.session, command).session;
    if (positionOf(this.session.match) !== before) this.hand.show(viewOfMatch(this.session.match));
  }

  now(): number {
    return (this.time += 1000);
  }

  say(): void {}
  open(): void {}
  close(): void {}
}

/** For each move, its keys. `mayUse` picks the keys that the player is willing to press. */
export function fewestKeys(
  setup: Setup,
  moves: readonly Move[],
  scheme: string,
  mayUse: (key: string) => boolean = () => true,
): string[][] {
  const rig = new Rig(
    openSession({ games: GAMES, settings: { keys: scheme } }, withMatchInPlay([], newMatch('', setup))),
  );
  const isPlaying = (key: string): boolean => {
    const { name, command } = rig.table.actionOf(key) ?? {};
    return command === undefined ? name !== 'cancel' : name === 'draw' || name === 'discard';
  };
  // One key of each binding is enough, and the others would only slow the search.
  const keys = rig.table
    .bindings()
    .flatMap((binding) => binding.keys.find((key) => isPlaying(key) && mayUse(key)) ?? []);
  // The key of the card's own pile goes first, which changes no count and spares most of the search.
  const ordered = (move: Move): string[] => {
    const { piles } = positionOf(rig.session.match);
    const source = piles.findIndex(({ cards }) => move.kind === 'transfer' && cards.includes(move.card));
    return keys.toSorted(
      (a, b) =>
        Number(rig.table.pileKeys.labels[source] === b) - Number(rig.table.pileKeys.labels[source] === a),
    );
  };
  return moves.map((move) => search(rig, ordered(move), move));
}

function search(rig: Rig, keys: readonly string[], move: Move): string[] {
  const { size } = rig.session.match.history.line;
  const stateOf = (): string =>
    JSON.stringify([
      rig.hand.cursor,
      rig.hand.held,
      rig.session.match.history.line.size,
      rig.session.match.history.line.top?.move,
    ]);
  const ways = new Map([['', { pressed: [] as string[], restore: rig.mark() }]]);
  const { done } = rig.session.match.history;
  for (const { pressed, restore } of ways.values()) {
    for (const key of pressed.length < MOST_KEYS ? keys : []) {
      restore();
      rig.table
        .bindings()
        .find((binding) => binding.keys.includes(key))
        ?.run(key);
      const { line, done: now } = rig.session.match.history;
      const played = line.size === size + 1 ? line.top?.move : undefined;
      if (played && isSameMove(played, move)) return [...pressed, key];
      // The right card in the wrong place may still be sent on.
      const isOnTheWay =
        now === done ||
        (played?.kind === 'transfer' && move.kind === 'transfer' && played.card === move.card);
      if (isOnTheWay && !ways.has(stateOf())) {
        ways.set(stateOf(), { pressed: [...pressed, key], restore: rig.mark() });
      }
    }
  }
  throw new Error(`No keys play "${writeMove(move)}"`);
}
