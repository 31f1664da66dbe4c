import type { Result } from '../basics/result.js';
import { Stack } from '../basics/stack.js';
import type { Card } from '../cards/card.js';
import { Pile, type Table } from './pile.js';

/**
 * A pile that cards join and leave at the top. Unless a kind says otherwise, they leave one at a time.
 * `number` counts the piles of its kind from 1.
 */
export abstract class StackPile extends Pile {
  readonly cards: readonly Card[];

  constructor(
    protected readonly stack = new Stack<Card>(),
    protected readonly number = 1,
  ) {
    super();
    this.cards = stack.bottomToTop();
  }

  override get top(): Card | undefined {
    return this.stack.top;
  }

  mayLeave(card: Card, _table: Table): Result<readonly Card[]> {
    return this.onlyTop(card);
  }

  without(count: number): Pile {
    return this.holding(this.stack.pop(count));
  }

  with(cards: readonly Card[]): Pile {
    return this.holding(this.stack.pushAll(cards));
  }

  protected holdingAll(cards: readonly Card[]): Pile {
    return this.holding(new Stack<Card>().pushAll(cards));
  }

  /** A pile of the same kind. One whose constructor takes more overrides this. */
  protected holding(stack: Stack<Card>): Pile {
    return new (this.constructor as new (stack: Stack<Card>, number: number) => Pile)(stack, this.number);
  }
}
