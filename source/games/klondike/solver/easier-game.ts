import { KING } from '../../../cards/card.js';
import {
  ALL,
  bitOf,
  chainOf,
  countByLane,
  LANE_BITS,
  lowestCard,
  withoutLowest,
  type CardId,
  type CardSet,
  type Chain,
} from './card-sets.js';
import type { Deal, Packed } from './packed.js';

const UNKNOWN = 0;
const WINNABLE = 1;
const LOST = 2;
/** More kings than there are piles. */
const IMPOSSIBLE = 99;

/**
 * Klondike in which cards of the deck and the suit piles may be borrowed and returned at will. Only the pile
 * heights matter in it, so it is solved at once, and whatever is lost in it is lost in the real game.
 */
export class EasierGame {
  /** By `Packed.heights`. Many a search never asks. */
  private verdicts: Uint8Array | undefined;

  constructor(
    private readonly deal: Deal,
    private readonly start: Packed,
  ) {}

  canWin(position: Packed): boolean {
    const verdicts = (this.verdicts ??= new Uint8Array(this.start.heights + 1));
    if (verdicts[position.heights] === UNKNOWN) {
      verdicts[position.heights] = position.heights === 0 || this.hasWinningMove(position) ? WINNABLE : LOST;
    }
    return verdicts[position.heights] === WINNABLE;
  }

  private hasWinningMove(position: Packed): boolean {
    // A card cannot be up while a lower one of its suit is hidden or a base.
    let blocked0 = 0;
    let blocked1 = 0;
    // Each round reaches two ranks further.
    for (let rank = 1; rank <= KING; rank += 2) {
      blocked0 = ((blocked1 | position.hidden1 | position.bases1) << LANE_BITS) & ALL;
      blocked1 = ((blocked0 | position.hidden0 | position.bases0) << LANE_BITS) & ALL;
    }
    for (let chain = 0; chain < 2; chain++) {
      const [blocked, otherBlocked] = chain === 0 ? [blocked0, blocked1] : [blocked1, blocked0];
      const spare = position.clearedPiles - this.kingsNeeded(position, 1 - chain, otherBlocked, 0, 0);
      for (let bases = position.bases(chain); bases !== 0; bases = withoutLowest(bases)) {
        const base = lowestCard(chain, bases);
        if (this.canLeave(position, base, blocked, spare) && this.canWin(position.after(base, this.deal))) {
          return true;
        }
      }
    }
    return false;
  }

  private canLeave(position: Packed, base: CardId, blocked: CardSet, sparePiles: number): boolean {
    const [chain, bit] = [chainOf(base), bitOf(base)];
    if (!(blocked & bit) && this.kingsNeeded(position, chain, blocked, 0, bit) <= sparePiles) return true;
    return this.kingsNeeded(position, chain, blocked, bit, 0) <= sparePiles;
  }

  /**
   * Finds a parent for every card that must lie on the table, from the aces up, at the moment when one base
   * has `moved` across the table or is `raised`. Gives the number of empty piles that this takes.
   */
  private kingsNeeded(
    position: Packed,
    chain: Chain,
    blocked: CardSet,
    moved: CardSet,
    raised: CardSet,
  ): number {
    const showing = ALL & ~position.hidden(chain) & ~raised;
    const bases = position.bases(chain) & ~moved & ~raised;
    const stranded = (showing & blocked & ~this.start.deck(chain)) | moved | bases;
    const [supply, fixed, least] = [countByLane(showing), countByLane(bases), countByLane(stranded)];
    let children = 0;
    for (let shift = 0; shift < KING * LANE_BITS; shift += LANE_BITS) {
      if (children > ((supply >> shift) & 3)) return IMPOSSIBLE;
      children = Math.max(children, (least >> shift) & 3) - ((fixed >> shift) & 3);
    }
    return children;
  }
}
