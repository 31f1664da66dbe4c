import { cheapest } from '../../../basics/lists.js';
import { toGive } from '../../../basics/phrases.js';
import { ok, refuse, type Result } from '../../../basics/result.js';
import { counted } from '../../../basics/text.js';
import type { Game } from '../../../engine/game.js';
import { DRAW, type Move, transfer } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import { suitHeight } from '../../../engine/position.js';
import { atMostPositions } from '../../../engine/solution.js';
import { discardOf, faceDownOnTable, type KlondikePosition, tablePilesOf } from './position.js';

/** Enough for nearly every open position, and few enough to try after each move. */
const POSITIONS_TO_SEARCH = 5000;

export function finish(game: Game<KlondikePosition>, position: KlondikePosition): Result<readonly Move[]> {
  const hidden = faceDownOnTable(position);
  if (hidden > 0) {
    return refuse(`It is too soon to finish: the table still has ${counted(hidden, 'face-down card')}.`);
  }
  const plain = playPlainly(game, position);
  if (plain) return ok(plain);
  // Draw 3 and pass limits can make an open position need thought, or lose it.
  const request = { ...atMostPositions(POSITIONS_TO_SEARCH), shorten: false };
  const { verdict, moves } = game.solve(position, request);
  return verdict === 'winnable'
    ? ok(moves)
    : refuse(`This is not a sure win yet. Play on, or try ${toGive('check')}.`);
}

/** Sends up what can go up, and empties the discard as it comes, since a recycle may cost points. */
export const playPlainly = (game: Game<KlondikePosition>, start: KlondikePosition): Move[] | undefined =>
  playsToWin(game, start, plainMove);

/** The moves of a player who looks only at the position, if they win before a whole pass goes by with nothing played. */
export function playsToWin(
  game: Game<KlondikePosition>,
  start: KlondikePosition,
  choose: (position: KlondikePosition) => Move,
): Move[] | undefined {
  const moves: Move[] = [];
  let position = start;
  let passOfLastTransfer = start.pass;
  while (!game.isWon(position)) {
    const move = choose(position);
    const next = game.play(position, move);
    if (!next.ok || position.pass > passOfLastTransfer + 1) return undefined;
    if (move.kind === 'transfer') passOfLastTransfer = position.pass;
    moves.push(move);
    position = next.value.position;
  }
  return moves;
}

function plainMove(position: KlondikePosition): Move {
  const { top } = discardOf(position);
  const table = tablePilesOf(position);
  const free = [discardOf(position), ...table].flatMap((pile) => pile.top ?? []);
  const lowest = cheapest(
    free.filter(({ rank, suit }) => suitHeight(position, suit) === rank - 1),
    ({ rank }) => rank,
  );
  if (lowest) return transfer(lowest, SUIT_PILES);
  const taker = top && table.find((pile) => pile.mayLand(top, 1, position).ok);
  return top && taker ? transfer(top, taker.address) : DRAW;
}
