import { respond } from '../source/app/commands.js';
import { cardMoved, isSameMove, type Move } from '../source/engine/move.js';
import { GAMES } from '../source/games/index.js';
import { newMatch, positionOf, type Unplayed } from '../source/match/match.js';
import { withMatchInPlay } from '../source/match/shelves.js';
import { viewOfMatch } from '../source/match/view.js';
import { writeMove } from '../source/notation/move-text.js';
import { openSession } from '../source/session/session.js';
import { initialState } from '../source/tui/reducer.js';
import { table } from '../source/tui/screens/play/table.js';
import type { Binding, ScreenEffect, State } from '../source/tui/state/state.js';
import { afterMove } from '../source/tui/table/hand.js';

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
const MS_PER_KEY = 1000;

export const bytesOf = (keys: readonly string[]): string => keys.map((key) => BYTES[key] ?? key).join('');

type Key = { readonly key: string; readonly binding: Binding };
type Way = { readonly pressed: string[]; readonly state: State };

/** The table with nothing around it: no panel opens, and nothing is laid out. */
function carryOut(state: State, effect: ScreenEffect): State {
  if (effect.kind === 'update') return effect.update(state);
  if (effect.kind !== 'send') return state;
  const { session } = respond(state.session, effect.command);
  const hasMoved = positionOf(session.match) !== positionOf(state.session.match);
  return {
    ...state,
    session,
    hand: hasMoved ? afterMove(state.hand, viewOfMatch(session.match)) : state.hand,
  };
}

function press(before: State, { key, binding }: Key): State {
  const state = binding.run({ ...before, now: before.now + MS_PER_KEY, effects: [] }, key);
  return state.effects.reduce(carryOut, state);
}

/** For each move, its keys. `mayUse` picks the keys that the player is willing to press. */
export function fewestKeys(
  unplayed: Unplayed,
  moves: readonly Move[],
  scheme: string,
  mayUse: (key: string) => boolean = () => true,
): string[][] {
  const shelves = withMatchInPlay([], newMatch('', unplayed));
  const session = openSession({ games: GAMES, settings: { keys: scheme } }, shelves);
  let state = initialState({ session }, { size: { columns: 80, rows: 24 }, depth: 1, isFirstRun: true }, 0);
  const { actions, piles } = state.keys;
  const isPlaying = (key: string): boolean => {
    const { name = '', command } = actions.get(key) ?? {};
    return command === undefined ? name !== 'cancel' : ['draw', 'discard', 'elsewhere'].includes(name);
  };
  // One key of each binding is enough, and the others would only slow the search.
  const keys = table.bindings({}, state).flatMap((binding): Key[] => {
    const key = binding.keys.find((each) => isPlaying(each) && mayUse(each));
    return key === undefined ? [] : [{ key, binding }];
  });
  return moves.map((move) => {
    // The key of the card's own pile goes first, which changes no count and spares most of the search.
    const position = positionOf(state.session.match);
    const card = move.kind === 'transfer' ? cardMoved(position, move) : undefined;
    const source = position.piles.findIndex(({ cards }) => card && cards.includes(card));
    const isOwn = ({ key }: Key): number => Number(piles.labels[source] === key);
    const way = search(
      state,
      keys.toSorted((a, b) => isOwn(b) - isOwn(a)),
      move,
    );
    state = way.state;
    return way.pressed;
  });
}

function search(start: State, keys: readonly Key[], move: Move): Way {
  const before = start.session.match.history;
  const ways = new Map<string, Way>([['', { pressed: [], state: start }]]);
  for (const from of ways.values()) {
    for (const key of from.pressed.length < MOST_KEYS ? keys : []) {
      const way = { pressed: [...from.pressed, key.key], state: press(from.state, key) };
      const { hand, session } = way.state;
      const { line, done } = session.match.history;
      const played = line.size === before.line.size + 1 ? line.top?.move : undefined;
      if (played && isSameMove(played, move)) return way;
      // The right card in the wrong place may still be sent on.
      const isOnTheWay =
        done === before.done ||
        (played?.kind === 'transfer' && move.kind === 'transfer' && played.card.isLike(move.card));
      const id = JSON.stringify([hand.cursor, hand.held, line.size, line.top?.move]);
      if (isOnTheWay && !ways.has(id)) ways.set(id, way);
    }
  }
  throw new Error(`No keys play "${writeMove(move)}"`);
}
