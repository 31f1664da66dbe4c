import { bitOf, LANE_BITS, lowestCard, suitOf, withoutLowest } from './card-sets.js';
import { UP, type Deal, type Packed } from './packed.js';
import { surelySafe } from './safe-cards.js';
import { Trail } from './trail.js';

/** Members differ only in their suit heights. For each, the last family that it was seen in. */
const seenIn = new Int32Array(2 ** 16);
let familiesMade = 0;

/**
 * A loose card that goes up can come straight back, and the reverse. Positions joined by such moves are a
 * family: all winnable or all lost. Searching a family as one is what keeps the table of losses small.
 */
export class Families {
  constructor(private readonly deal: Deal) {}

  /** The members, nearest first, leaving out those where a safe card has come down. */
  of(position: Packed): Trail[] {
    const family = (familiesMade = (familiesMade + 1) | 0);
    const [safe0, safe1] = [surelySafe(position, 0), surelySafe(position, 1)];
    const members = [new Trail(position)];
    seenIn[position.suits] = family;
    for (const member of members) {
      const here = member.position;
      for (let chain = 0; chain < 2; chain++) {
        const ups = looseUps(member, chain);
        const downs = here.tops(chain) & (member.open(chain) >> LANE_BITS) & ~(chain === 0 ? safe0 : safe1);
        for (let cards = ups | downs; cards !== 0; cards = withoutLowest(cards)) {
          const card = lowestCard(chain, cards);
          const goesUp = (ups & bitOf(card)) !== 0;
          const suits = here.suits + ((goesUp ? 1 : -1) << (suitOf(card) * 4));
          if (seenIn[suits] === family) continue;
          seenIn[suits] = family;
          members.push(member.extended(goesUp ? card + UP : card, this.deal));
        }
      }
    }
    return members;
  }
}

const looseUps = (member: Trail, chain: number): number =>
  member.position.wanted(chain) & member.position.loose(chain) & member.open(chain);

/** The search sends loose cards up before it looks a position up, so it only ever asks about these. */
export const isPeak = (member: Trail): boolean => (looseUps(member, 0) | looseUps(member, 1)) === 0;
