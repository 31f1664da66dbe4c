import { allowed, ok, type Result } from '../../../basics/result.js';
import type { Stack } from '../../../basics/stack.js';
import { type Card, KING } from '../../../cards/card.js';
import type { NamedPiles } from '../../../engine/pile.js';
import { StackPile } from '../../../engine/stack-pile.js';
import { faultOfBuild } from '../../shared/builds.js';
import { DECK_AND_DISCARD } from '../../shared/deck.js';
import { SUIT_PILE_WORDS } from '../../shared/suit-pile.js';
import { faceDownAmong } from '../../shared/table-piles.js';

export const NAMED_PILES: readonly NamedPiles[] = [...DECK_AND_DISCARD, SUIT_PILE_WORDS];

export class TablePile extends StackPile {
  readonly address = String(this.number);
  readonly name = `table pile ${this.number}`;

  constructor(
    stack: Stack<Card>,
    number: number,
    private readonly hidden = 0,
  ) {
    super(stack, number);
  }

  override get faceDown(): number {
    return this.hidden;
  }

  override mayLeave(card: Card): Result<readonly Card[]> {
    return ok(this.cards.slice(this.cards.indexOf(card)));
  }

  mayLand(card: Card): Result<undefined> {
    const { top } = this;
    if (!top) {
      return card.rank === KING ? allowed : this.refuseLanding(card, 'an empty pile takes only a king');
    }
    const fault = faultOfBuild(card, top);
    return fault ? this.refuseLanding(card, fault) : allowed;
  }

  override get wantedRank(): number {
    return this.top ? this.top.rank - 1 : KING;
  }

  protected override holding(stack: Stack<Card>): TablePile {
    return new TablePile(stack, this.number, faceDownAmong(stack.size, this.hidden));
  }
}
