import {
  ALL,
  bitOf,
  chainOf,
  LANE_BITS,
  NO_CARD,
  wholeLanes,
  type CardId,
  type CardSet,
  type Chain,
} from '../card-sets.js';
import { Packed } from '../packed.js';

/** Which steps work towards freeing a base. It looks only at cards that show, and is read again for each position. */
export class Needs {
  private lanes0: CardSet = 0;
  private lanes1: CardSet = 0;
  private raised0: CardSet = 0;
  private raised1: CardSet = 0;

  /** The lanes in which an uncovered card would help. */
  lanes(chain: Chain): CardSet {
    return chain === 0 ? this.lanes0 : this.lanes1;
  }

  /** The cards that would help by going up. */
  raised(chain: Chain): CardSet {
    return chain === 0 ? this.raised0 : this.raised1;
  }

  /** `passing` is a card of the discard that needs a place now or never. */
  read(position: Packed, open0: CardSet, open1: CardSet, passing: CardId = NO_CARD): this {
    const goals0 = position.bases0 | (chainOf(passing) === 0 ? bitOf(passing) : 0);
    const goals1 = position.bases1 | (chainOf(passing) === 1 ? bitOf(passing) : 0);
    this.raiseBefore(position, goals0, goals1);
    this.lanes0 = neededLanes(position, 0, open0, goals0, this.raised0);
    this.lanes1 = neededLanes(position, 1, open1, goals1, this.raised1);
    const covering0 = (this.lanes0 >> LANE_BITS) & position.loose(0);
    const covering1 = (this.lanes1 >> LANE_BITS) & position.loose(1);
    this.raiseBefore(position, goals0 | covering0, goals1 | covering1);
    return this;
  }

  /** These cards, and those of their suits that lie ready below them. */
  private raiseBefore(position: Packed, goals0: CardSet, goals1: CardSet): void {
    const ready0 = position.deck0 | position.loose(0);
    const ready1 = position.deck1 | position.loose(1);
    let cards0 = goals0;
    let cards1 = goals1;
    for (let before = -1; before !== cards0 + cards1;) {
      before = cards0 + cards1;
      cards0 |= (cards1 >> LANE_BITS) & ready0;
      cards1 |= (cards0 >> LANE_BITS) & ready1;
    }
    this.raised0 = cards0;
    this.raised1 = cards1;
  }
}

function neededLanes(
  position: Packed,
  chain: Chain,
  open: CardSet,
  goals: CardSet,
  raised: CardSet,
): CardSet {
  const toUncover = wholeLanes(raised & position.wanted(chain) & position.table(chain));
  const spare = position.deck(chain) | position.tops(chain);
  let lanes = ((wholeLanes(goals) << LANE_BITS) | toUncover) & ~open & ALL;
  for (let before = -1; before !== lanes;) {
    before = lanes;
    lanes |= (wholeLanes(lanes & spare) << LANE_BITS) & ~open & ALL;
  }
  return lanes;
}
