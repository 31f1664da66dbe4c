import { unwrap } from '../../basics/result.js';
import { cardWord } from '../../cards/notation.js';
import type { Game } from '../../engine/game.js';
import type { Move, Transfer } from '../../engine/move.js';
import { pileReceiving, type Position } from '../../engine/position.js';
import { replay } from '../../engine/replay.js';

/** A legal move as a player would type it, in the core language wherever that can say it. */
export function moveText(game: Game, position: Position, move: Move): string {
  if (move.kind === 'draw') return 'newcard';
  const place = game.defaultPlace(position, move.card);
  const isDefault = place?.ok === true && place.value === move.to;
  return `move ${cardWord(move.card)}${isDefault ? '' : ` to ${targetWord(position, move)}`}`;
}

/** The card that a move lands on, or else the pile. */
export function targetWord(position: Position, { card, to }: Transfer): string {
  const pile = pileReceiving(position, to, card);
  return pile?.top ? cardWord(pile.top) : (pile?.word ?? to);
}

/** Legal moves, one after another. */
export function lineText(game: Game, start: Position, moves: readonly Move[]): string[] {
  const positions = unwrap(replay(game, start, moves));
  return moves.map((move, index) => moveText(game, positions[index - 1] ?? start, move));
}
