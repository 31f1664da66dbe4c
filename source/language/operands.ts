import { itemAt } from '../basics/lists.js';
import { ok, refuse, type Result } from '../basics/result.js';
import { Card } from '../cards/card.js';
import { cardWord, parseCard, parseRank, parseSuit } from '../cards/notation.js';
import type { GameKind } from '../engine/game.js';
import type { Address, NamedPiles, Pile } from '../engine/pile.js';
import { pilesAt, type Position } from '../engine/position.js';

/* The cards and piles that a line names. */

export type Operand = Card | PileOperand;

/** Any card of a rank: "j" or "seven". A number is always a pile. */
export type RankOperand = { readonly rank: number };

/** A number, or a word that some game has for its piles. `name` is what that game calls them. */
export type PileOperand = { readonly address: string; readonly name?: string };

const FILLER = new Set('to on onto in into -> from the pile piles column table tableau'.split(' '));

export const namedPilesOf = (games: readonly GameKind[]): NamedPiles[] =>
  games.flatMap(({ namedPiles = [] }) => namedPiles);

/** The game in play decides what a pile's word means. Here it only has to be one that some game knows. */
export function parseOperand(word: string, games: readonly GameKind[]): Operand | undefined {
  if (/^\d+$/.test(word)) return { address: word.replace(/^0+(?=\d)/, '') };
  const named = namedPilesOf(games).find(({ words }) => words.includes(word));
  return named ? { address: word, name: named.name } : parseCard(word);
}

export function parseRankOperand(word: string): RankOperand | undefined {
  const rank = /^\d/.test(word) ? undefined : parseRank(word);
  return rank === undefined ? undefined : { rank };
}

/** "w4", "wf" and "5f" as two words. Two numbers would be one, and a number with a suit's letter is a card. */
export function withPilesApart(words: readonly string[], games: readonly GameKind[]): readonly string[] {
  const [word = '', ...rest] = words;
  const parts = /^([a-z])(\d+|[a-z])$|^(\d+)([a-z])$/.exec(word)?.slice(1).filter(Boolean) ?? [];
  const isTwoPiles =
    rest.length === 0 &&
    parts.length > 0 &&
    !parseCard(word) &&
    parts.every((part) => parseOperand(part, games));
  return isTwoPiles ? parts : words;
}

/** Makes one word of "3 of hearts", and drops "to" and the like. */
export function operandWords(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const [word = '', second = '', third = ''] = words.slice(index, index + 3);
    const rank = parseRank(word);
    // "3 h" is not read as a card: a bare number is a pile.
    const suit = second === 'of' ? parseSuit(third) : second.length > 2 ? parseSuit(second) : undefined;
    if (rank !== undefined && suit !== undefined) {
      joined.push(cardWord(Card.of(rank, suit)));
      index += second === 'of' ? 2 : 1;
    } else if (!FILLER.has(word)) {
      joined.push(word);
    }
  }
  return joined;
}

export const addressIn = ({ namedPiles }: GameKind, { address }: PileOperand): Address =>
  namedPiles?.find(({ words }) => words.includes(address))?.address ?? address;

export function pilesNamed(position: Position, { address, name }: PileOperand): Result<Pile[]> {
  const piles = pilesAt(position, address);
  if (piles.length > 0) return ok(piles);

  const last = itemAt(position.piles, -1).address;
  return refuse(
    name ? `This game has no ${name}.` : `There is no pile ${address}: they run from 1 to ${last}.`,
  );
}
