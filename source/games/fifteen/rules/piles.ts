import { Queue } from '../../../basics/queue.js';
import { allowed, ok, refuse, type Result } from '../../../basics/result.js';
import type { Card } from '../../../cards/card.js';
import { SameRankStack } from '../../../cards/same-rank-stack.js';
import { Pile, type Address } from '../../../engine/pile.js';
import { PILE_CAPACITY, type FifteenRules } from './options.js';

/** Cards always land on top. The two kinds differ in which card leaves. */
abstract class FifteenPile extends Pile {
  readonly address: Address;
  readonly name: string;

  constructor(
    protected readonly number: number,
    protected readonly isRelaxed: boolean,
    readonly cards: readonly Card[],
  ) {
    super();
    this.address = String(number);
    this.name = `pile ${number}`;
  }

  /** True of an empty pile too. */
  abstract get isAllOneRank(): boolean;

  mayLand(card: Card): Result<undefined> {
    const { top } = this;
    if (this.cards.length >= PILE_CAPACITY) return this.refuseLanding(card, `${this.name} is full`);
    if (!top || this.isRelaxed || top.rank === card.rank) return allowed;
    return this.refuseLanding(card, 'a card goes only on its own rank');
  }
}

class FifteenStackPile extends FifteenPile {
  constructor(
    number: number,
    isRelaxed: boolean,
    private readonly stack = new SameRankStack(),
  ) {
    super(number, isRelaxed, stack.bottomToTop());
  }

  get isAllOneRank(): boolean {
    return this.stack.isAllOneRank;
  }

  mayLeave(card: Card): Result<readonly Card[]> {
    return this.onlyTop(card);
  }

  without(): Pile {
    return new FifteenStackPile(this.number, this.isRelaxed, this.stack.pop());
  }

  with(cards: readonly Card[]): Pile {
    return new FifteenStackPile(this.number, this.isRelaxed, this.stack.pushAll(cards));
  }

  protected holdingAll(cards: readonly Card[]): Pile {
    return new FifteenStackPile(this.number, this.isRelaxed).with(cards);
  }
}

class FifteenQueuePile extends FifteenPile {
  constructor(
    number: number,
    isRelaxed: boolean,
    private readonly queue = new Queue<Card>(),
  ) {
    super(number, isRelaxed, [...queue]);
  }

  get isAllOneRank(): boolean {
    return this.cards.every((card) => card.rank === this.queue.front?.rank);
  }

  mayLeave(card: Card): Result<readonly Card[]> {
    const { front } = this.queue;
    return card === front
      ? ok([card])
      : refuse(`${card} must wait: ${front} is first in the queue of ${this.name}.`);
  }

  without(): Pile {
    return new FifteenQueuePile(this.number, this.isRelaxed, this.queue.dequeue());
  }

  with(cards: readonly Card[]): Pile {
    return new FifteenQueuePile(this.number, this.isRelaxed, this.queue.enqueueAll(cards));
  }

  protected holdingAll(cards: readonly Card[]): Pile {
    return new FifteenQueuePile(this.number, this.isRelaxed).with(cards);
  }
}

export function makePile(number: number, cards: readonly Card[], rules: FifteenRules): Pile {
  const Kind = rules.piles === 'stack' ? FifteenStackPile : FifteenQueuePile;
  return new Kind(number, rules.relaxed).with(cards);
}

export const isAllOneRank = (pile: Pile): boolean => pile instanceof FifteenPile && pile.isAllOneRank;

export const isFinished = (pile: Pile): boolean => pile.cards.length === PILE_CAPACITY && isAllOneRank(pile);
