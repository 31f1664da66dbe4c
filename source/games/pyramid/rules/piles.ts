import { allowed, refuse, refuseLazily, type Result } from '../../../basics/result.js';
import { type Card, KING } from '../../../cards/card.js';
import { cardWord, rankInWords } from '../../../cards/notation.js';
import { type Address, DECK, type NamedPiles, type Pile, type Table } from '../../../engine/pile.js';
import { StackPile } from '../../../engine/stack-pile.js';
import { DECK_AND_DISCARD, DiscardPile } from '../../shared/deck.js';
import { Place } from '../../shared/tiers.js';

/** What a pair adds up to. */
export const TOTAL = KING;

/** Where the cards that have left play lie. A king goes there alone. */
export const OUT: Address = 'out';

export const NAMED_PILES: readonly NamedPiles[] = [
  ...DECK_AND_DISCARD,
  { address: OUT, name: 'removed cards', words: [OUT, 'removed'] },
];

function mayPair(card: Card, pile: Pile): Result<undefined> {
  const { top } = pile;
  if (!top) return refuseLazily`${card} can't go there: a card only leaves as one of a pair.`;
  const total = card.rank + top.rank;
  if (total === TOTAL) return allowed;
  const refusal = refuseLazily`${card} and ${top} add up to ${total}, not 13.`;
  const king = card.rank === KING ? card : top.rank === KING ? top : undefined;
  return king ? refuse(`${refusal.reason} ${king} leaves alone.`) : refusal;
}

const addressOf = ({ top, address }: Pile): Address => (top?.isKnown ? cardWord(top) : address);

export class PyramidPlace extends Place {
  override get takesPartner(): boolean {
    return true;
  }

  override get ownAddress(): Address {
    return addressOf(this);
  }

  mayLand(card: Card, _: number, table: Table): Result<undefined> {
    const free = this.top && !this.pairsWithCover(card, table) ? this.mayLeave(this.top, table) : allowed;
    return free.ok ? mayPair(card, this) : free;
  }

  pairsWithCover(_card: Card, _table: Table): boolean {
    return false;
  }
}

export class OverlappingPlace extends PyramidPlace {
  override pairsWithCover(card: Card, table: Table): boolean {
    const [cover, other] = this.coveredBy(table);
    return cover?.top === card && !other;
  }
}

/** Its top card lies face up, and is free. */
export class OpenDeck extends StackPile {
  readonly address = DECK;
  readonly name = 'the deck';

  override get faceDown(): number {
    return Math.max(0, this.cards.length - 1);
  }

  override get takesPartner(): boolean {
    return true;
  }

  override get ownAddress(): Address {
    return addressOf(this);
  }

  mayLand(card: Card): Result<undefined> {
    return mayPair(card, this);
  }
}

export class PairingDiscard extends DiscardPile {
  override get takesPartner(): boolean {
    return true;
  }

  override get ownAddress(): Address {
    return addressOf(this);
  }

  override mayLand(card: Card): Result<undefined> {
    return mayPair(card, this);
  }
}

export class OutPile extends StackPile {
  readonly address = OUT;
  readonly name = 'the removed cards';

  override mayLeave(card: Card): Result<readonly Card[]> {
    return refuseLazily`${card} has left play.`;
  }

  mayLand(card: Card): Result<undefined> {
    return card.rank === KING
      ? allowed
      : refuse(`${card} can't leave alone: it needs ${withArticle(TOTAL - card.rank)}.`);
  }
}

/** "an eight" */
export const withArticle = (rank: number): string =>
  `${/^[ae]/.test(rankInWords(rank)) ? 'an' : 'a'} ${rankInWords(rank)}`;
