import { ok, refuse, type Result } from '../../basics/result.js';
import { counted } from '../../basics/text.js';
import type { Game } from '../../engine/game.js';
import { legalTransfers } from '../../engine/legal-moves.js';
import { DRAW, type Move } from '../../engine/move.js';
import { SUIT_PILES } from '../../engine/pile.js';
import { atMostPositions } from '../../engine/solution.js';
import { discardOf, faceDownOnTable, suitPilesOf, type KlondikePosition } from './position.js';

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
  return verdict === 'winnable' ? ok(moves) : refuse('This is not a sure win yet. Play on, or try "check".');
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
  const isUp = new Set(suitPilesOf(position).map((pile) => pile.top));
  const transfers = legalTransfers(position).filter((move) => !isUp.has(move.card));
  const upward = transfers.filter((move) => move.to === SUIT_PILES).sort((a, b) => a.card.rank - b.card.rank);
  return upward[0] ?? transfers.find((move) => move.card === discardOf(position).top) ?? DRAW;
}
