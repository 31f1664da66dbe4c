import {
  bitOf,
  CARD_IDS,
  type CardId,
  type CardSet,
  type Chain,
  chainOf,
  GAP_LANE,
  KINGS,
  LANE_BITS,
  lowestCard,
  NO_CARD,
  twinsOf,
  withoutLowest,
} from '../card-sets.js';
import { UNLIMITED_RECYCLES } from '../pack.js';
import { type Deal, type Packed, UP } from '../packed.js';
import { surelySafe } from '../safe-cards.js';
import { Needs } from './needs.js';
import type { Merits } from './habits.js';

/** In draw 1 under a pass limit each draw is a step, since a card that has gone by may be gone for good. */
export const ONE_DRAW = 2 * UP;
/** A step is kept with its merit above it, so that the largest number is the one to try. */
const STEP_BITS = 8;
const MERIT_SCALE = 4;
const MOST_STEPS = 64;
/** Places in the deck are bits of one word. Only a layout can have more, and the search then looks no further. */
export const MOST_PLACES = 30;
const EVERY_THIRD = 0x49249249;

/** The steps that the quick search tries, in the order of a player who does not know what will turn over. */
export class QuickSteps {
  deal!: Deal;
  isDeckAtHand = false;
  deckSize = 0;
  /** The cards that remain of the deck, discard first. */
  private readonly deck = new Int8Array(CARD_IDS);
  /** For each of them, its place as a bit of one word. */
  private readonly placeBits = new Int32Array(CARD_IDS);
  private readonly needs = new Needs();
  /** A list for each depth of the search. */
  private readonly steps: Int32Array;
  private end = 0;

  constructor(
    private readonly merits: Merits,
    mostDepth: number,
  ) {
    this.steps = new Int32Array(mostDepth * MOST_STEPS);
  }

  begin(start: Packed, deal: Deal, recycles: number): void {
    this.deal = deal;
    this.isDeckAtHand = deal.draw === 1 && recycles === UNLIMITED_RECYCLES;
    this.deckSize = 0;
    for (const card of deal.deckOrder) if (start.isInDeck(card)) this.lay(card, this.deckSize++);
  }

  /** Gives where it lay. */
  removeFromDeck(card: CardId): number {
    const { deck } = this;
    let index = 0;
    while (deck[index] !== card) index++;
    this.deckSize--;
    for (let at = index; at < this.deckSize; at++) this.lay(deck[at + 1]!, at);
    return index;
  }

  returnToDeck(card: CardId, index: number): void {
    const { deck } = this;
    for (let at = this.deckSize++; at > index; at--) this.lay(deck[at - 1]!, at);
    this.lay(card, index);
  }

  /** Gives the number of steps. While a card can be turned over, nothing else is listed. */
  list(depth: number, position: Packed, discarded: number, recycles: number): number {
    const first = (this.end = depth * MOST_STEPS);
    const open0 = position.open(0);
    const open1 = position.open(1);
    this.addTurnOvers(position, 0, open0);
    this.addTurnOvers(position, 1, open1);
    if (this.end > first) return this.end - first;
    const isDrawByDraw = this.deal.draw === 1 && !this.isDeckAtHand;
    const top = isDrawByDraw && discarded > 0 ? this.deck[discarded - 1]! : NO_CARD;
    this.needs.read(position, open0, open1, top);
    this.addTableSteps(position, 0, open0, top);
    this.addTableSteps(position, 1, open1, top);
    if (top !== NO_CARD) {
      this.addDeckCard(position, top, (chainOf(top) === 0 ? open0 : open1) >> LANE_BITS, 0);
    }
    if (isDrawByDraw && (discarded < this.deckSize || (recycles > 0 && discarded > 0))) this.add(ONE_DRAW, 0);
    if (this.deal.draw > 1) {
      this.addThrees(position, open0 >> LANE_BITS, open1 >> LANE_BITS, discarded, recycles);
    }
    return this.end - first;
  }

  takeBest(depth: number, count: number): number {
    const { steps } = this;
    const first = depth * MOST_STEPS;
    let best = first;
    for (let index = first + 1; index < first + count; index++) {
      if (steps[index]! > steps[best]!) best = index;
    }
    const choice = steps[best]!;
    steps[best] = steps[first + count - 1]!;
    return choice & ((1 << STEP_BITS) - 1);
  }

  private lay(card: CardId, index: number): void {
    this.deck[index] = card;
    this.placeBits[card] = index < MOST_PLACES ? 1 << index : 0;
  }

  private placesOf(chain: Chain, cards: CardSet): number {
    let places = 0;
    for (let rest = cards; rest !== 0; rest = withoutLowest(rest)) {
      places |= this.placeBits[lowestCard(chain, rest)]!;
    }
    return places;
  }

  private add(step: number, merit: number): void {
    this.steps[this.end++] = ((merit * MERIT_SCALE) << STEP_BITS) | step;
  }

  private addTurnOvers(position: Packed, chain: Chain, open: CardSet): void {
    const raised = position.wanted(chain) & open;
    const placed = open >> LANE_BITS;
    for (let cards = position.bases(chain) & (raised | placed); cards !== 0; cards = withoutLowest(cards)) {
      const card = lowestCard(chain, cards);
      const merit = this.deal.depth[card]! * this.merits.depth;
      if (merit === 0) continue;
      if (placed & bitOf(card)) this.add(card, merit);
      if (raised & bitOf(card)) this.add(card + UP, merit - this.merits.depth);
    }
  }

  /** Any base that can move here has nothing under it. A deck that is at hand counts as part of the table. */
  private addTableSteps(position: Packed, chain: Chain, open: CardSet, top: CardId): void {
    const { merits, needs } = this;
    const atHand = this.isDeckAtHand ? position.deck(chain) : 0;
    const bases = position.bases(chain);
    const kings =
      position.bases0 |
      position.bases1 |
      (needs.lanes(0) & position.deck0) |
      (needs.lanes(1) & position.deck1);
    const clearing =
      (kings | (top === NO_CARD ? 0 : bitOf(top))) & KINGS && !(open & GAP_LANE)
        ? merits.clearForKing
        : merits.clear;

    let raised = position.wanted(chain) & ((position.table(chain) & open) | atHand);
    if (this.isDeckAtHand) raised &= needs.raised(chain);
    for (; raised !== 0; raised = withoutLowest(raised)) {
      const bit = raised & -raised;
      const loose = needs.raised(chain) & bit ? merits.looseNeeded : merits.loose;
      this.add(
        lowestCard(chain, bit) + UP,
        bases & bit ? clearing : atHand & bit ? merits.raiseNeeded : loose,
      );
    }
    const pulled =
      position.tops(chain) & needs.lanes(chain) && position.tops(chain) & ~surelySafe(position, chain);
    let placed = (open >> LANE_BITS) & (bases | ((atHand | pulled) & needs.lanes(chain)));
    for (; placed !== 0; placed = withoutLowest(placed)) {
      const bit = placed & -placed;
      const merit =
        bases & bit ? clearing : atHand & bit ? this.meritOfPlacing(position, chain, bit) : merits.pull;
      this.add(lowestCard(chain, bit), merit);
    }
  }

  private meritOfPlacing(position: Packed, chain: Chain, bit: CardSet): number {
    const { merits } = this;
    const hasRival = (position.hidden(chain) | position.bases(chain)) & twinsOf(bit);
    return (
      (this.needs.lanes(chain) & bit ? merits.placeNeeded : merits.place) + (hasRival ? merits.rival : 0)
    );
  }

  /** The words here have a bit for each place in the deck. Taking a card regroups the threes behind it. */
  private addThrees(
    position: Packed,
    fits0: CardSet,
    fits1: CardSet,
    discarded: number,
    recycles: number,
  ): void {
    const { deck, needs, merits } = this;
    const size = Math.min(this.deckSize, MOST_PLACES);
    const wanted0 = position.wanted(0);
    const wanted1 = position.wanted(1);
    const needed0 = (wanted0 & needs.raised(0)) | (fits0 & needs.lanes(0));
    const needed1 = (wanted1 & needs.raised(1)) | (fits1 & needs.lanes(1));
    const { deck0, deck1 } = position;
    const playable =
      this.placesOf(0, (wanted0 | fits0) & deck0) | this.placesOf(1, (wanted1 | fits1) & deck1);
    const needed = this.placesOf(0, needed0 & deck0) | this.placesOf(1, needed1 & deck1);
    const last = 1 << (size - 1);
    const ofPass = (EVERY_THIRD << 2) | last;
    const now = discarded > 0 ? (EVERY_THIRD << (discarded - 1)) | last : ofPass;
    const reach = recycles > 0 ? now | ofPass : now;

    for (let places = playable & reach; places !== 0; places &= places - 1) {
      const place = places & -places;
      const index = 31 - Math.clz32(place);
      const isNextPass = (now & place) === 0;
      const comesRound = recycles > Number(isNextPass) ? ofPass & (place - 1) : 0;
      const reachAfter = (EVERY_THIRD << index) | (place >> 1) | comesRound | last;
      const [opened, closed] = [reachAfter & ~reach, reach & ~reachAfter];
      const skipped = isNextPass ? now | (ofPass & (place - 1)) : now & (place - 1);
      const merit =
        index * merits.lateInDeck +
        (isNextPass ? merits.recycle : 0) +
        (playable & skipped ? merits.skips : 0) +
        (needed & opened ? merits.opensNeeded : 0) +
        (playable & opened ? merits.opens : 0) +
        (needed & closed ? merits.closesNeeded : 0) +
        (playable & closed ? merits.closes : 0);
      const card = deck[index]!;
      this.addDeckCard(position, card, chainOf(card) === 0 ? fits0 : fits1, merit);
    }
  }

  private addDeckCard(position: Packed, card: CardId, fits: CardSet, merit: number): void {
    const { merits } = this;
    const chain = chainOf(card);
    const bit = bitOf(card);
    if (position.wanted(chain) & bit) {
      const isSafe = surelySafe(position, chain) & bit;
      const raising = this.needs.raised(chain) & bit ? merits.raiseNeeded : merits.raise;
      this.add(card + UP, merit + raising + (isSafe ? merits.raiseSafe : 0));
      if (isSafe) return;
    }
    if (fits & bit) this.add(card, merit + this.meritOfPlacing(position, chain, bit));
  }
}
