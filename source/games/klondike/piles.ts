import { allowed, ok, refuse, type Result } from '../../basics/result.js';
import { Stack } from '../../basics/stack.js';
import { ACE, type Card, KING } from '../../cards/card.js';
import { type Address, DECK, DISCARD, SUIT_PILES } from '../../engine/pile.js';
import { StackPile } from '../../engine/stack-pile.js';

/** The next card to be drawn is on top. Only drawing and recycling touch it. */
export class DeckPile extends StackPile {
  readonly address = DECK;
  readonly name = 'the deck';

  override get faceDown(): number {
    return this.cards.length;
  }

  override mayLeave(): Result<readonly Card[]> {
    return refuse('Cards leave the deck only by being drawn.');
  }

  mayLand(card: Card): Result<undefined> {
    return refuse(`${card} can't go on the deck: it only takes the whole discard, turned over.`);
  }

  protected holding(stack: Stack<Card>): DeckPile {
    return new DeckPile(stack);
  }
}

export class DiscardPile extends StackPile {
  readonly address = DISCARD;
  readonly name = 'the discard';

  mayLand(card: Card): Result<undefined> {
    return refuse(`${card} can't go on the discard: it only takes cards from the deck.`);
  }

  protected holding(stack: Stack<Card>): DiscardPile {
    return new DiscardPile(stack);
  }
}

export class SuitPile extends StackPile {
  readonly address = SUIT_PILES;
  readonly name: string;

  constructor(
    private readonly number: number,
    stack: Stack<Card>,
  ) {
    super(stack);
    this.name = `suit pile ${number}`;
  }

  override claims(card: Card): boolean {
    return this.top?.suit === card.suit;
  }

  mayLand(card: Card, count: number): Result<undefined> {
    const { top } = this;
    if (count > 1) return refuse(`${card} can't go on a suit pile: other cards lie on it.`);
    if (!top) {
      return card.rank === ACE ? allowed : refuse(`${card} can't start a suit pile: only an ace can.`);
    }
    if (top.suit !== card.suit) return this.refuseLanding(card, 'a suit pile takes only its own suit');
    return card.rank === top.rank + 1
      ? allowed
      : this.refuseLanding(card, 'a suit pile goes up one rank at a time');
  }

  protected holding(stack: Stack<Card>): SuitPile {
    return new SuitPile(this.number, stack);
  }
}

export const mayBuild = (card: Card, parent: Card): boolean =>
  new TablePile(1, new Stack<Card>().push(parent)).mayLand(card).ok;

export class TablePile extends StackPile {
  readonly address: Address;
  readonly name: string;

  constructor(
    private readonly number: number,
    stack: Stack<Card>,
    private readonly hidden = 0,
  ) {
    super(stack);
    this.address = String(number);
    this.name = `table pile ${number}`;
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
    if (card.rank !== top.rank - 1) return this.refuseLanding(card, 'a build goes down one rank at a time');
    return card.colour === top.colour ? this.refuseLanding(card, `both are ${card.colour}`) : allowed;
  }

  /** A face-down card left on top turns over. */
  protected holding(stack: Stack<Card>): TablePile {
    return new TablePile(this.number, stack, Math.max(0, Math.min(this.hidden, stack.size - 1)));
  }
}
