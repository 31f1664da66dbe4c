import { itemAt } from '../../../basics/lists.js';
import { allowed, ok, refuse, type Result } from '../../../basics/result.js';
import { type Card, KING } from '../../../cards/card.js';
import { type Address, type NamedPiles, type Pile } from '../../../engine/pile.js';
import { StackPile } from '../../../engine/stack-pile.js';
import { DECK_WORDS, DeckPile } from '../../shared/deck.js';
import { PartlyHiddenPile } from '../../shared/table-piles.js';

/** The finished runs share it. */
export const RUNS: Address = 'runs';

export const NAMED_PILES: readonly NamedPiles[] = [
  DECK_WORDS,
  { address: RUNS, name: 'finished runs', words: ['runs'] },
];

/** Whether a card is part of the run of the one that it lies on. An unknown card is part of none. */
export const continuesRun = (card: Card, below: Card): boolean =>
  card.rank === below.rank - 1 && card.suit === below.suit;

/** The face-up cards that begin a run of one suit, bottom first. */
export const runHeadsOf = ({ faceUp }: Pile): Card[] =>
  faceUp.filter((card, index) => index === 0 || !continuesRun(card, itemAt(faceUp, index - 1)));

/** The run at the top of a pile, which is all that can leave it. Its highest card comes first. */
export function topRunOf({ cards, faceDown }: Pile): readonly Card[] {
  let head = cards.length - 1;
  while (head > faceDown && continuesRun(itemAt(cards, head), itemAt(cards, head - 1))) head--;
  return cards.slice(head);
}

/** The next card to be dealt is on top. */
export class RowsPile extends DeckPile {
  override mayLeave(): Result<readonly Card[]> {
    return refuse('Cards leave the deck only by being dealt.');
  }

  override mayLand(card: Card): Result<undefined> {
    return refuse(`${card} can't go on the deck: it takes no cards.`);
  }
}

/** Empty, or a whole run with its king on top. */
export class FinishedRun extends StackPile {
  readonly address = RUNS;
  readonly name = `finished run ${this.number}`;

  override mayLeave(): Result<readonly Card[]> {
    return refuse('A finished run has left play.');
  }

  mayLand(): Result<undefined> {
    return refuse('A run leaves by itself, once it goes from king to ace in one suit.');
  }
}

export class SpiderPile extends PartlyHiddenPile {
  override mayLeave(card: Card): Result<readonly Card[]> {
    const cards = this.cards.slice(this.cards.lastIndexOf(card));
    const end = cards.findIndex((each, index) => index > 0 && !continuesRun(each, itemAt(cards, index - 1)));
    return end < 0
      ? ok(cards)
      : refuse(
          `${card} can't move: ${cards[end]} lies on ${end === 1 ? 'it' : cards[end - 1]}, and only a run of one suit moves together.`,
        );
  }

  mayLand(card: Card): Result<undefined> {
    const { top } = this;
    if (!top || card.rank === top.rank - 1) return allowed;
    return this.refuseLanding(
      card,
      card.rank === KING ? 'a king goes only into an empty pile' : 'a card goes on one of the next rank up',
    );
  }

  override get movesAsOne(): boolean {
    return true;
  }

  override get wantedRank(): number | undefined {
    return this.top && this.top.rank - 1;
  }
}
