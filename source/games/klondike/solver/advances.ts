import { KING } from '../../../cards/card.js';
import {
  bitOf,
  cardAt,
  type CardSet,
  type Chain,
  chainOf,
  LANE_BITS,
  laneOf,
  lowestCard,
  wholeLanes,
  withoutLowest,
} from './card-sets.js';
import type { DeckReach } from './deck-reach.js';
import { cardOfStep, type Deal, isUp, type Step, UP } from './packed.js';
import type { Trail } from './trail.js';

const NO_LANE = -1;
const inLane = (cards: CardSet, lane: number): CardSet => cards & (3 << (lane * LANE_BITS));

/**
 * Gathers a family's advances: the moves that cannot be undone, because a base or a deck card leaves its
 * place. One that a member's parent also had is left out, since both lead into the same family.
 */
export class Advances {
  readonly trails: Trail[] = [];

  constructor(private readonly deal: Deal) {}

  /** Of the bases, and of the deck cards within reach. */
  addSingleSteps(member: Trail, chain: Chain, reach: DeckReach | undefined, safe: CardSet): void {
    const { position, parent } = member;
    const deck = reach?.cards(chain) ?? 0;
    const bases = position.bases(chain);
    const wanted = position.wanted(chain);
    let raised = wanted & ((bases & member.open(chain)) | deck);
    let placed = (member.open(chain) >> LANE_BITS) & (bases | (deck & ~(wanted & safe)));
    if (parent) {
      raised &= ~(parent.position.wanted(chain) & ((bases & parent.open(chain)) | deck));
      placed &= ~(parent.open(chain) >> LANE_BITS);
    }
    for (; raised !== 0; raised = withoutLowest(raised)) this.add(member, lowestCard(chain, raised) + UP);
    for (; placed !== 0; placed = withoutLowest(placed)) this.add(member, lowestCard(chain, placed));
  }

  /*
   * When every deck card is always at hand, any win can be reordered so that each waits in the deck until
   * the very move that needs it. The next two methods give those moves, with the deck cards they need.
   */

  /** A base or a suit pile's top card goes on a build of deck cards. */
  addPlacingsOnDeckCards(member: Trail, chain: Chain, safe: CardSet): void {
    const { position, parent } = member;
    const bases = position.bases(chain);
    const needy = (bases | (position.tops(chain) & ~safe)) & ~(member.open(chain) >> LANE_BITS);
    for (
      let cards = needy & (wholeLanes(position.deck(chain)) >> LANE_BITS);
      cards !== 0;
      cards = withoutLowest(cards)
    ) {
      const card = lowestCard(chain, cards);
      const lane = laneOf(card) + 1;
      const anchor = anchorLane(member, chain, lane);
      const isOld =
        parent &&
        (bases | parent.position.tops(chain)) & bitOf(card) &&
        anchorLane(parent, chain, lane) === anchor;
      if (anchor !== NO_LANE && !isOld) this.addAfterBuild(member, anchor - 1, lane, card);
    }
  }

  /** A table card goes up after deck cards of its suit, or after its twin has come to take its build. */
  addRaisingAfterDeckCards(member: Trail, suit: number): void {
    const { position, parent } = member;
    const height = position.suitHeight(suit);
    let lane = height;
    while (lane < KING && position.isInDeck(cardAt(suit, lane))) lane++;
    const card = cardAt(suit, lane);
    const chain = chainOf(card);
    if (!(position.table(chain) & bitOf(card))) return;
    const anchor = anchorLane(member, chain, lane);
    const needsNoDeckCard = anchor === height;
    const isOld = parent?.position.suitHeight(suit) === height && anchorLane(parent, chain, lane) === anchor;
    if (anchor === NO_LANE || needsNoDeckCard || isOld) return;
    let trail = member;
    for (let below = height; below < lane; below++) {
      trail = trail.extended(cardAt(suit, below) + UP, this.deal);
    }
    this.addAfterBuild(trail, anchor - 1, lane, card + UP);
  }

  /** Builds deck cards from one lane down to another, with either twin in each, and then takes the step. */
  private addAfterBuild(trail: Trail, lane: number, lastLane: number, step: Step): void {
    if (lane < lastLane) return this.add(trail, step);
    const chain = chainOf(cardOfStep(step));
    for (let cards = inLane(trail.position.deck(chain), lane); cards !== 0; cards = withoutLowest(cards)) {
      this.addAfterBuild(trail.extended(lowestCard(chain, cards), this.deal), lane - 1, lastLane, step);
    }
  }

  private add(trail: Trail, step: Step): void {
    const advance = trail.extended(step, this.deal);
    advance.merit += this.meritOf(trail, step);
    this.trails.push(advance);
  }

  /** Turn a card over, the deeper the better; then clear a pile; then play from the deck. */
  private meritOf({ position }: Trail, step: Step): number {
    const card = cardOfStep(step);
    const depth = this.deal.depth[card]!;
    if (position.isBase(card)) return depth > 0 ? 40 + depth : isUp(step) ? 30 : 22;
    return isUp(step) ? 20 : position.isInDeck(card) ? 15 : 0;
  }
}

/** The first open lane from this one up, if the deck has a card for every lane on the way. */
function anchorLane(member: Trail, chain: Chain, from: number): number {
  for (let lane = from; ; lane++) {
    if (inLane(member.open(chain), lane)) return lane;
    if (!inLane(member.position.deck(chain), lane)) return NO_LANE;
  }
}
