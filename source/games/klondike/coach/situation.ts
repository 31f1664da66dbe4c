import { cheapest } from '../../../basics/lists.js';
import { unnamedCards } from '../../../engine/knowledge.js';
import { tablePilesOf, type KlondikePosition } from '../rules/position.js';
import type { KlondikeRules } from '../rules/options.js';
import { bitOf, chainOf, idOf, setOf, type CardId, type CardSet } from '../solver/card-sets.js';
import { DeckReader, placeThatMatters } from '../solver/deck-reach.js';
import { Families } from '../solver/family.js';
import { afterRecycle, pack, UNLIMITED_RECYCLES } from '../solver/pack.js';
import { cardOfStep, DRAW_STEP, Packed, type Deal, type Step } from '../solver/packed.js';

/** A packed position with its place in the deck. */
export type State = { readonly position: Packed; readonly place: number; readonly recycles: number };

/**
 * What the player knows, packed. The unseen cards stand in its unknown places in a fixed order, which says
 * nothing about where they really lie: no plan looks at them, and every sample shuffles them.
 */
export class Situation {
  readonly deal: Deal;
  readonly unseen: readonly CardId[];
  /** The unseen cards, as a set for each chain. */
  readonly unseenCards: readonly [CardSet, CardSet];
  readonly start: State;
  readonly isDeckSeen: boolean;
  readonly isDeckAtHand: boolean;
  readonly deck: DeckReader;
  /** The position with the stand-ins in place. */
  readonly filled: KlondikePosition;
  private readonly families: Families;

  constructor(
    readonly position: KlondikePosition,
    readonly rules: KlondikeRules,
  ) {
    const unnamed = unnamedCards(position);
    this.unseen = unnamed.map(idOf);
    this.unseenCards = [setOf(0, this.unseen), setOf(1, this.unseen)];
    const piles = position.piles.map((pile) =>
      pile.replacing((card) => (card.isKnown ? card : unnamed.shift()!)),
    );
    this.filled = { ...position, piles };
    const { deal, start, place, recycles } = pack(this.filled, rules);
    this.deal = deal;
    this.start = { position: start, place, recycles };
    this.deck = new DeckReader(deal);
    this.families = new Families(deal);
    this.isDeckSeen = !deal.deckOrder.some((card) => this.isUnseen(card));
    this.isDeckAtHand = rules.draw === 1 && recycles === UNLIMITED_RECYCLES;
  }

  isUnseen(card: CardId): boolean {
    return (this.unseenCards[chainOf(card)]! & bitOf(card)) !== 0;
  }

  mayDraw({ position, place, recycles }: State): boolean {
    const { size, discarded } = this.deck.read(position, place);
    return discarded < size || (size > 0 && recycles > 0);
  }

  /** The state after a step, with the draws and the recycle that it takes to reach a deck card. */
  after(state: State, step: Step): State & { readonly draws: number } {
    const { position, recycles } = state;
    const deck = this.deck.read(position, state.place);
    if (step === DRAW_STEP) {
      const place = deck.placeAfterDraw;
      return { position, place, recycles: place === 0 ? afterRecycle(recycles) : recycles, draws: 1 };
    }
    const [card, next] = [cardOfStep(step), position.after(step, this.deal)];
    if (!position.isInDeck(card)) return { position: next, place: state.place, recycles, draws: 0 };
    const { draws, isAfterRecycle } = deck.wayTo(card);
    const place = this.deal.deckOrder.indexOf(card);
    return { position: next, place, recycles: isAfterRecycle ? afterRecycle(recycles) : recycles, draws };
  }

  /** Whether a step can be taken now, or after draws that show no unseen card. */
  allows({ position, place, recycles }: State, step: Step): boolean {
    if (step === DRAW_STEP) return this.mayDraw({ position, place, recycles });
    const card = cardOfStep(step);
    if (this.isUnseen(card) || !position.allows(step)) return false;
    if (!position.isInDeck(card)) return true;
    const deck = this.deck.read(position, place);
    return this.isDeckSeen ? deck.reach(recycles > 0 ? UNLIMITED_RECYCLES : 0).has(card) : deck.top === card;
  }

  family(position: Packed): Packed[] {
    return this.families.of(position).map((member) => member.position);
  }

  /**
   * The member of a state's family with the fewest cards up. The coach plans from there, so that moving within
   * a family cannot change its mind, and it cannot go in circles.
   */
  lowest(state: State): State {
    const position = cheapest(this.family(state.position), ({ cardsUp, suits }) => cardsUp * 2 ** 16 + suits);
    return { ...state, position: position ?? state.position };
  }

  /** Equal for states that offer the same moves from now on, whichever situation they were reached from. */
  keyOf({ position, place, recycles }: State): string {
    const { discarded, size } = this.deck.read(position, place);
    const spot = this.isDeckSeen ? placeThatMatters(discarded, size, this.deal.draw, recycles) : discarded;
    const { bases0, bases1, deck0, deck1, suits } = position;
    return `${bases0},${bases1},${deck0},${deck1},${suits},${recycles},${spot}`;
  }

  /** With the key of a state, all that decides how its samples go. */
  get keyOfUnseen(): string {
    const piles = tablePilesOf(this.position).map(({ faceDown, cards }) =>
      faceDown > 0 ? `${faceDown}${cards[faceDown]}` : '',
    );
    return `${this.unseenCards} ${piles}`;
  }

  /** The order of the cards that a state has left in the deck. */
  orderOf({ position }: State): string {
    return String.fromCharCode(...this.deal.deckOrder.filter((card) => position.isInDeck(card)));
  }
}
