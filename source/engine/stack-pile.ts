import type { Result } from '../basics/result.js';
import { Stack } from '../basics/stack.js';
import type { Card } from '../cards/card.js';
import { Pile } from './pile.js';

/** A pile that cards join and leave at the top. Unless a kind says otherwise, they leave one at a time. */
export abstract class StackPile extends Pile {
  readonly cards: readonly Card[];

  constructor(protected readonly stack: Stack<Card>) {
    super();
    this.cards = stack.bottomToTop();
  }

  protected abstract holding(stack: Stack<Card>): Pile;

  mayLeave(card: Card): Result<readonly Card[]> {
    return this.onlyTop(card);
  }

  without(count: number): Pile {
    return this.holding(this.stack.pop(count));
  }

  protected holdingAll(cards: readonly Card[]): Pile {
    return this.holding(new Stack<Card>().pushAll(cards));
  }

  with(cards: readonly Card[]): Pile {
    return this.holding(this.stack.pushAll(cards));
  }
}
