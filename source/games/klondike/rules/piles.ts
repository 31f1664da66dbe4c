import { allowed, ok, type Result } from '../../../basics/result.js';
import { type Card, KING } from '../../../cards/card.js';
import type { NamedPiles } from '../../../engine/pile.js';
import { faultOfBuild } from '../../shared/builds.js';
import { DECK_AND_DISCARD } from '../../shared/deck.js';
import { SUIT_PILE_WORDS } from '../../shared/suit-pile.js';
import { PartlyHiddenPile } from '../../shared/table-piles.js';

export const NAMED_PILES: readonly NamedPiles[] = [...DECK_AND_DISCARD, SUIT_PILE_WORDS];

export class TablePile extends PartlyHiddenPile {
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
}
