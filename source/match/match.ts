import { MOVES_LIMIT } from '../basics/limits.js';
import { itemAt } from '../basics/lists.js';
import { entryOf } from '../basics/memo.js';
import { toGive } from '../basics/phrases.js';
import { allowed, andThen, mapResult, ok, refuse, type Result } from '../basics/result.js';
import { Stack } from '../basics/stack.js';
import type { Card } from '../cards/card.js';
import { cardsThatTravelled, type Played } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import { hasUnknownCards, Knowledge, type Memory, memoryAfter, NO_MEMORY } from '../engine/knowledge.js';
import type { Level } from '../engine/level.js';
import { cardMoved, type Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import { withCardNamed } from '../engine/unknown-cards.js';
import { moveText } from '../notation/move-text.js';
import { type Correction, renamings, withCardsRenamed } from './corrections.js';
import { type Action, type Line, movesIn, UndoHistory } from './undo-history.js';

/** What can make a game easier. `peek` is any answer of the solver, which sees the face-down cards. */
export const HELPS = ['undo', 'coach', 'peek', 'solve', 'review'] as const;
export type Help = (typeof HELPS)[number];

/** One deal being played. */
export type Match = {
  /** Stays with it through saving and loading, so that it is counted once. */
  readonly id: string;
  readonly game: Game;
  /** Its number, or its name with its origin: "617", "greenfelt:7". Nothing for a layout. */
  readonly deal: string | undefined;
  /** The day whose daily deal it is, as 2027-01-31. */
  readonly daily?: string;
  /** The level that it was dealt at. */
  readonly level?: Level;
  /** Whether it is a random deal that was proven winnable before it was dealt. */
  readonly provenWinnable?: boolean;
  /** Whether the player is shown the face-down cards too, as in a puzzle. */
  readonly isOpen?: boolean;
  /** As it was given. See `startOf` for one with unknown cards. */
  readonly start: Position;
  readonly history: UndoHistory;
  readonly elapsedMs: number;
  /** Undo does not take these back. */
  readonly help: readonly Help[];
};

/** What the player should know about a game that was found or read for them. */
type Notes = { readonly remark?: string; readonly warning?: string };

/** A game before anyone has played it. */
export type Unplayed = Pick<Match, 'game' | 'deal' | 'daily' | 'level' | 'provenWinnable' | 'start'> & Notes;

export type MatchWithNotes = Notes & { readonly match: Match };

export const numberedDeal = (game: Game, deal: bigint): Unplayed => ({
  game,
  deal: `${deal}`,
  start: game.deal(deal),
});

/** Nothing here is a secret, and loading node:crypto would slow every start. */
export const newMatchId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

export const newMatch = (id: string, unplayed: Unplayed): Match => ({
  id,
  ...unplayed,
  history: new UndoHistory(),
  elapsedMs: 0,
  help: [],
});

/** The very same match, if it has had all of these already. */
export const withAllHelp = (match: Match, helps: readonly Help[]): Match =>
  helps.every((help) => match.help.includes(help))
    ? match
    : { ...match, help: HELPS.filter((each) => helps.includes(each) || match.help.includes(each)) };

export const asNewMatch = (id: string, { remark, warning, ...unplayed }: Unplayed): MatchWithNotes => ({
  match: newMatch(id, unplayed),
  remark,
  warning,
});

export const helped = (match: Match, help: Help): Match => withAllHelp(match, [help]);

/** The start, with the unknown cards that have been named since. */
export const startOf = (match: Match): Position => match.history.done.top?.start ?? match.start;

export const positionOf = (match: Match): Position => match.history.line.top?.position ?? startOf(match);

/** The line being played, without what was taken back. */
export const movesOf = (match: Match): Move[] => match.history.line.bottomToTop().map(({ move }) => move);

type Step = Played & { readonly move?: Move; readonly memory: Memory };

/** How things stood after that many moves of the line being played; by default, now. */
export function stepAt(match: Match, moves = match.history.line.size): Step {
  const { line } = match.history;
  return line.pop(line.size - moves).top ?? { position: startOf(match), events: [], memory: NO_MEMORY };
}

export const positionAfter = (match: Match, moves: number): Position => stepAt(match, moves).position;

/** Whether the way that the deal was chosen tells the player that it can be won. */
export const isKnownWinnable = ({ game, provenWinnable, daily, level }: Unplayed): boolean =>
  provenWinnable === true || (!game.solverOnlyFindsWins && (daily !== undefined || level !== undefined));

export function knowledgeOf(match: Match, moves?: number): Knowledge {
  const { position, memory } = stepAt(match, moves);
  const seen = match.isOpen ? new Set(position.piles.flatMap(({ cards }) => cards)) : memory;
  return Knowledge.of(position, seen, isKnownWinnable(match));
}

export const isWon = (match: Match): boolean => match.game.isWon(positionOf(match));

export const isResigned = ({ history }: Match): boolean => history.done.top?.action.name === 'resign';

/** No move can be made until something is undone. */
export const isOver = (match: Match): boolean => isWon(match) || isResigned(match);

/** Both the records and the screen ask after every move, and it takes a small search. */
const deadEnds = new WeakMap<Position, boolean>();

/** Whether a game that is not won has no useful move left. */
export const isAtDeadEnd = (match: Match): boolean =>
  entryOf(deadEnds, positionOf(match), () => !isWon(match) && match.game.isStuck(knowledgeOf(match)));

export const isUnderWay = (match: Match): boolean => !match.history.isBlank && !isOver(match);

/** Whether two matches are one game at one moment, whatever their clocks say. */
export const isSameProgress = (a: Match, b: Match): boolean => a.id === b.id && a.history.equals(b.history);

export const owesToSolver = (match: Match): boolean => match.history.line.top?.owesToSolver ?? false;

export const checkRoomFor = ({ history }: Match, moves: number): Result<undefined> =>
  moves > 0 && history.movesMade + moves > MOVES_LIMIT.most
    ? refuse(
        `That is too many: ${MOVES_LIMIT.inWords}. ${toGive('undo')} makes room, and ${toGive('newgame')} deals again.`,
      )
    : allowed;

/** The one way in which a match moves on in play. */
export const perform = (match: Match, action: Action): Result<Match> =>
  andThen(checkRoomFor(match, movesIn(action)), () => performAgain(match, action));

/** For an action that was saved. It ignores the limit on moves, so that any stored game opens. */
export function performAgain(match: Match, action: Action): Result<Match> {
  // As in `withPiles`, a spread of a spread would be slow.
  const record = (line: Line, start = match.history.done.top?.start): Match =>
    Object.assign({}, match, { history: match.history.record({ action, line, start }) });
  if (action.name !== 'is' && action.name !== 'correct') return mapResult(lineAfter(match, action), record);
  const mended = action.name === 'is' ? withName(match, action.card) : withCorrection(match, action);
  return andThen(mended, ({ start, moves }) =>
    mapResult(playedAgain(match, start, moves), (line) => record(line, start)),
  );
}

/** A start with other names for some cards, and the moves of the line under those names. */
type Mended = { readonly start: Position; readonly moves: readonly Move[] };

const withName = (match: Match, card: Card): Result<Mended> =>
  mapResult(withCardNamed(match.game, startOf(match), positionOf(match), card), (start) => ({
    start,
    moves: movesOf(match),
  }));

function withCorrection(match: Match, correction: Correction): Result<Mended> {
  if (!hasUnknownCards(match.start)) return refuse('Only a game whose cards you name has names to correct.');
  return mapResult(renamings(positionOf(match), correction), (names) => ({
    start: withCardsRenamed(startOf(match), names),
    moves: match.history.line.bottomToTop().map(({ move, events }) => {
      const [moved] = cardsThatTravelled(events);
      const card = moved && names.get(moved);
      return card && move.kind === 'transfer' ? { ...move, card } : move;
    }),
  }));
}

/** The line from another start, so that it is as if its cards had always had those names. */
function playedAgain(match: Match, start: Position, moves: readonly Move[]): Result<Line> {
  let line: Line = new Stack();
  for (const [index, move] of moves.entries()) {
    const next = withMove(match.game, start, line, move, false);
    if (!next.ok) {
      const played = moveText(match.game, positionAfter(match, index), itemAt(movesOf(match), index));
      return refuse(`That would make move ${index + 1}, "${played}", illegal. ${next.reason}`);
    }
    line = next.value;
  }
  return ok(line);
}

function lineAfter(match: Match, action: Exclude<Action, { name: 'is' | 'correct' }>): Result<Line> {
  let { line } = match.history;
  if (action.name === 'resign') return ok(line);
  if (action.name === 'restart') {
    return line.isEmpty ? refuse('The game is already at its start.') : ok(line.pop(line.size));
  }
  if (action.name === 'rewind') {
    return action.count > line.size ? refuse('That is before the deal.') : ok(line.pop(action.count));
  }
  for (const move of action.moves) {
    const next = withMove(match.game, startOf(match), line, move, action.name === 'solve');
    if (!next.ok) return next;
    line = next.value;
  }
  return ok(line);
}

function withMove(game: Game, start: Position, line: Line, move: Move, isBySolver: boolean): Result<Line> {
  const before = line.top?.position ?? start;
  return mapResult(game.play(before, move), (played) =>
    line.push({
      // A move that was read from text names only a face. The line keeps the very card.
      move: move.kind === 'transfer' && move.from ? { ...move, card: cardMoved(before, move) } : move,
      position: played.position,
      events: played.events,
      memory: memoryAfter(line.top?.memory ?? NO_MEMORY, played),
      owesToSolver: isBySolver || line.top?.owesToSolver === true,
    }),
  );
}
