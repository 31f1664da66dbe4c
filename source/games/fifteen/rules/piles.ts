import { upTo } from '../../../basics/lists.js';
import { Queue } from '../../../basics/queue.js';
import { allowed, ok, refuseLazily, type Result } from '../../../basics/result.js';
import type { Card } from '../../../cards/card.js';
import type { Deck } from '../../../cards/deck.js';
import { SameRankStack } from '../../../cards/same-rank-stack.js';
import { type Address, Pile } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { type FifteenRules, PILE_CAPACITY, SPARE_PILES } from './options.js';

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

  protected holdingAll(cards: readonly Card[]): Pile {
    return this.cards.reduce<Pile>((pile) => pile.without(1), this).with(cards);
  }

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
      : refuseLazily`${card} must wait: ${front} is first in the queue of ${this.name}.`;
  }

  without(): Pile {
    return new FifteenQueuePile(this.number, this.isRelaxed, this.queue.dequeue());
  }

  with(cards: readonly Card[]): Pile {
    return new FifteenQueuePile(this.number, this.isRelaxed, this.queue.enqueueAll(cards));
  }
}

export function makePile(number: number, cards: readonly Card[], rules: FifteenRules): Pile {
  const Kind = rules.piles === 'stack' ? FifteenStackPile : FifteenQueuePile;
  return new Kind(number, rules.relaxed).with(cards);
}

export const isAllOneRank = (pile: Pile): boolean => pile instanceof FifteenPile && pile.isAllOneRank;

export const isFinished = (pile: Pile): boolean => pile.cards.length === PILE_CAPACITY && isAllOneRank(pile);

/** Piles that are not given are empty. */
export function arrange(piles: ReadonlyArray<readonly Card[]>, rules: FifteenRules): Position {
  const count = rules.ranks + SPARE_PILES;
  return { piles: upTo(count).map((index) => makePile(index + 1, piles[index] ?? [], rules)), score: 0 };
}

/** Four rounds, left to right. */
export function dealFrom(deck: Deck): Card[][] {
  const piles = upTo(deck.size / PILE_CAPACITY).map((): Card[] => []);
  while (deck.size > 0) for (const pile of piles) pile.push(deck.deal());
  return piles;
}
