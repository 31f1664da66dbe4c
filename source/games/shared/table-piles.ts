import { clamp } from '../../basics/lists.js';
import { allowed, ok, type Result } from '../../basics/result.js';
import type { Stack } from '../../basics/stack.js';
import type { Card } from '../../cards/card.js';
import { StackPile } from '../../engine/stack-pile.js';
import { atLine, cardsOf, type PlacedCard, refuseAt } from '../../notation/layout.js';

/* Table piles whose lower cards lie face down. */

/** A pile of a layout, bottom to top. */
export type TableCards = { readonly cards: readonly Card[]; readonly faceDown: number };

export abstract class PartlyHiddenPile extends StackPile {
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

  /** A face-down card that is left on top turns over. */
  protected override holding(stack: Stack<Card>): PartlyHiddenPile {
    const Kind = this.constructor as new (
      stack: Stack<Card>,
      number: number,
      hidden: number,
    ) => PartlyHiddenPile;
    return new Kind(stack, this.number, clamp(this.hidden, 0, stack.size - 1));
  }
}

/**
 * People seldom mark what is face down. A covered unknown card is, with all beneath it. So is every covered card of
 * piles that are taken for an unmarked deal.
 */
export const withCoveredCardsDown = (
  piles: readonly PlacedCard[][],
  isUnmarkedDeal: boolean,
): PlacedCard[][] =>
  piles.map((pile) => {
    const hidden = pile.slice(0, -1).findLastIndex(({ card }) => isUnmarkedDeal || !card.isKnown);
    return pile.map((placed, index) => (index <= hidden ? { ...placed, isFaceDown: true } : placed));
  });

/** `checkOnFaceUp` is asked about each card that lies on a face-up one. */
export function readTablePile(
  placed: readonly PlacedCard[],
  checkOnFaceUp: (card: Card, below: Card) => Result<undefined> = () => allowed,
): Result<TableCards> {
  for (const [index, { card, isFaceDown, line }] of placed.entries()) {
    const below = placed[index - 1];
    const isOnFaceUp = below !== undefined && !below.isFaceDown;
    if (isFaceDown && (isOnFaceUp || index === placed.length - 1)) {
      return refuseAt(line, `${card} is face down, but such cards lie only beneath all the face-up ones.`);
    }
    const lying = isOnFaceUp ? checkOnFaceUp(card, below.card) : allowed;
    if (!lying.ok) return atLine(line, lying);
  }
  return ok({ cards: cardsOf(placed), faceDown: placed.filter((each) => each.isFaceDown).length });
}
