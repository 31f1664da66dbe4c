import { ok, refuse, type Result, unwrap } from '../basics/result.js';
import { quote } from '../basics/text.js';
import { cardWord, parseCard } from '../cards/notation.js';
import type { MoveNotation } from '../engine/formats.js';
import type { Game } from '../engine/game.js';
import { replay } from '../engine/legal-moves.js';
import { DRAW, type Move, type Transfer, transfer } from '../engine/move.js';
import { type Choices, chosen, oneOf } from '../engine/option.js';
import { pileReceiving, type Position } from '../engine/position.js';

export const NOTATION = oneOf('notation', "FreeCell's moves as 3h 4s, or as 26", ['cards', 'standard']);

/** The game's standard notation, if it has one and the player has chosen it. */
export const notationIn = (game: Game, settings: Choices): MoveNotation | undefined =>
  chosen(settings, NOTATION) === NOTATION.fallback ? undefined : game.notation;

/** A legal move as the player would type it. Without settings it is a command that anyone can type. */
export function moveText(game: Game, position: Position, move: Move, settings: Choices = {}): string {
  const notation = notationIn(game, settings);
  if (notation) return notation.write(position, move);
  if (move.kind === 'draw' || move.from !== undefined) return writeMove(move);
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
export function lineText(game: Game, start: Position, moves: readonly Move[], settings?: Choices): string[] {
  const positions = unwrap(replay(game, start, moves));
  return moves.map((move, index) => moveText(game, positions[index - 1] ?? start, move, settings));
}

/** Unlike a typed move, this names the pile, and so reads the same in any position. */
export const writeMove = (move: Move): string =>
  move.kind === 'draw'
    ? 'newcard'
    : `move ${cardWord(move.card)}${move.from === undefined ? '' : ` from ${move.from}`} to ${move.to}`;

export function readMove(text: string): Result<Move> {
  if (text === 'newcard') return ok(DRAW);
  const [, word = '', from, to = ''] = /^move (\w+)(?: from (\w{1,8}))? to (\w{1,8})$/.exec(text) ?? [];
  const card = parseCard(word);
  return card ? ok(transfer(card, to, from)) : refuse(`${quote(text)} is not a move.`);
}
