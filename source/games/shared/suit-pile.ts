import { allowed, refuseLazily, type Result } from '../../basics/result.js';
import { ACE, type Card } from '../../cards/card.js';
import { type NamedPiles, SUIT_PILES } from '../../engine/pile.js';
import { StackPile } from '../../engine/stack-pile.js';

/** Ace to king in one suit. Any ace may start any of them. */
export class SuitPile extends StackPile {
  readonly address = SUIT_PILES;
  readonly name = `suit pile ${this.number}`;

  override claims(card: Card): boolean {
    return this.top?.suit === card.suit;
  }

  mayLand(card: Card, count: number): Result<undefined> {
    const { top } = this;
    if (count > 1) return refuseLazily`${card} can't go on a suit pile: other cards lie on it.`;
    if (!top) {
      return card.rank === ACE ? allowed : refuseLazily`${card} can't start a suit pile: only an ace can.`;
    }
    if (top.suit !== card.suit) return this.refuseLanding(card, 'a suit pile takes only its own suit');
    return card.rank === top.rank + 1
      ? allowed
      : this.refuseLanding(card, 'a suit pile goes up one rank at a time');
  }
}

export const SUIT_PILE_WORDS: NamedPiles = {
  address: SUIT_PILES,
  name: 'suit piles',
  words: ['f', 'foundation', 'foundations', 'suit', 'home', 'up'],
};
