import { KING } from '../../../cards/card.js';
import { suitUpTo, type CardSet, type Chain } from './card-sets.js';
import type { Packed } from './packed.js';

/** The cards of a chain that count as safe to send up. */
type SafeRule = (position: Packed, chain: Chain) => CardSet;

/** Safe up to a rank this far above the other colour's suits, and this far above the twin's. */
const safeWithin =
  (aboveOtherColour: number, aboveTwin: number): SafeRule =>
  (position, chain) => {
    let safe = 0;
    for (let suit = 0; suit < 4; suit++) {
      const otherColour = Math.min(position.suitHeight(suit ^ 2), position.suitHeight(suit ^ 3));
      const rank = Math.min(otherColour + aboveOtherColour, position.suitHeight(suit ^ 1) + aboveTwin, KING);
      safe |= suitUpTo(chain, suit, Math.max(rank, 2));
    }
    return safe;
  };

/** Never loses a win: whatever could lie on such a card can go straight up instead. */
export const surelySafe = safeWithin(2, 3);

/** Autoplay's rule. It can lose a win, because a card that has gone up may be needed back down. */
export const safeForAutoplay = safeWithin(1, KING);
