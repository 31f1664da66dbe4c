import { KING } from '../../../cards/card.js';
import {
  bitOf,
  CARD_IDS,
  type CardId,
  cardsIn,
  chainOf,
  countCards,
  laneOf,
  lowestCard,
  NO_CARD,
} from '../solver/card-sets.js';
import { placeThatMatters } from '../solver/deck-reach.js';
import { afterRecycle, UNLIMITED_RECYCLES } from '../solver/pack.js';
import { cardOfStep, type Deal, DRAW_STEP, Packed, type Step, UP } from '../solver/packed.js';
import { surelySafe } from '../solver/safe-cards.js';
import type { Trail } from '../solver/trail.js';

/** In place of a card of the deck. */
export const UNSEEN = -2;
export const NOT_TURNING = -1;

/** Lets the solver's code move cards without knowing what lies under them. */
export const BLIND_DEAL: Deal = {
  beneath: new Int8Array(CARD_IDS).fill(NO_CARD),
  depth: new Int8Array(CARD_IDS),
  weight: new Int32Array(CARD_IDS),
  deckOrder: [],
  draw: 1,
};

/** What the player knows, packed, with the steps that led there. Every unseen card counts as hidden, wherever it may be. */
export class State {
  /** How many face-down cards lie under the one that is about to turn over. */
  turning = NOT_TURNING;
  /** How many of the discard's top cards are about to be seen. */
  showing = 0;
  parent: State | undefined = undefined;
  step: Step = DRAW_STEP;
  /** Since the first state, with the recycles. */
  draws = 0;
  private knownKey: string | undefined = undefined;

  constructor(
    readonly position: Packed,
    /** For each base, the face-down cards under it. */
    readonly depths: Int8Array,
    /** The discard from the bottom, then the deck as it will be drawn. */
    public deck: readonly CardId[],
    public discarded: number,
    public recycles: number,
    readonly draw: number,
  ) {}

  /** Whether a card is about to be seen. A plan ends there. */
  get awaitsCard(): boolean {
    return this.turning !== NOT_TURNING || this.showing > 0;
  }

  get unseenCount(): number {
    return countCards(this.position.hidden0) + countCards(this.position.hidden1);
  }

  get unseen(): CardId[] {
    return cardsIn(0, this.position.hidden0).concat(cardsIn(1, this.position.hidden1));
  }

  get unseenInDeck(): number {
    return this.deck.length - countCards(this.position.deck0) - countCards(this.position.deck1);
  }

  /** Whether any card of the deck can be had at any time. */
  get isDeckAtHand(): boolean {
    return this.draw === 1 && this.recycles === UNLIMITED_RECYCLES && this.unseenInDeck === 0;
  }

  /** Of the discard. */
  get top(): CardId {
    return this.discarded > 0 ? this.deck[this.discarded - 1]! : NO_CARD;
  }

  /** The same for all places in the deck that reach the same cards. */
  get place(): number {
    const { discarded, deck, draw, recycles } = this;
    return this.unseenInDeck > 0 ? discarded : placeThatMatters(discarded, deck.length, draw, recycles);
  }

  get steps(): Step[] {
    return this.parent ? [...this.parent.steps, this.step] : [];
  }

  /** Equal for states that are worth the same, however they were reached. */
  get key(): string {
    return (this.knownKey ??= this.makeKey());
  }

  /** As a first state, with other cards or another place in the deck. */
  with(position: Packed, discarded = this.discarded): State {
    return new State(position, this.depths, this.deck, discarded, this.recycles, this.draw);
  }

  /** Each card that drawing brings to the top before an unseen one shows, nearest first. Gives whether one would. */
  forEachInReach(visit: (card: CardId) => void): boolean {
    const { deck, draw, discarded } = this;
    if (discarded > 0) visit(this.top);
    for (let pass = 0, count = discarded; pass <= Math.min(1, this.recycles); pass++, count = 0) {
      while (count < deck.length) {
        for (const end = Math.min(count + draw, deck.length); count < end; count++) {
          if (deck[count] === UNSEEN) return true;
        }
        visit(deck[count - 1]!);
      }
    }
    return false;
  }

  allows(step: Step): boolean {
    if (this.awaitsCard) return false;
    const card = cardOfStep(step);
    let isInReach = false;
    const canLook = this.forEachInReach((each) => (isInReach ||= each === card));
    if (step === DRAW_STEP) return canLook;
    return this.position.allows(step) && (isInReach || !this.position.isInDeck(card));
  }

  /** DRAW_STEP draws until an unseen card shows. A step with a deck card includes the draws that reach it. */
  after(step: Step): State {
    return this.extended(step, step === DRAW_STEP ? this.position : this.position.after(step, BLIND_DEAL));
  }

  /** Nothing if one of them is not allowed. */
  afterAll(steps: readonly Step[]): State | undefined {
    return steps.reduce<State | undefined>(
      (state, step) => (state?.allows(step) ? state.after(step) : undefined),
      this,
    );
  }

  /** For a trail that starts here. */
  along({ parent, step, position }: Trail): State {
    return parent ? this.along(parent).extended(step, position) : this;
  }

  /** How many unseen cards are about to show. */
  get awaited(): number {
    if (this.turning !== NOT_TURNING) return 1;
    return this.deck.slice(this.discarded - this.showing, this.discarded).filter((card) => card === UNSEEN)
      .length;
  }

  /** The first state of the next decision, if the awaited cards are these. */
  seeing(cards: readonly CardId[]): State {
    const position = this.position.copyInto(new Packed());
    let { depths, deck } = this;
    for (const card of cards) {
      position.toggleHidden(card);
      if (this.turning === NOT_TURNING) {
        deck = deck.with(deck.indexOf(UNSEEN, this.discarded - this.showing), card);
        position.toggleDeck(card);
      } else if (this.turning === 0 && laneOf(card) === KING - 1) position.clearedPiles++;
      else {
        depths = depths.with(card, this.turning);
        if (chainOf(card) === 0) position.bases0 |= bitOf(card);
        else position.bases1 |= bitOf(card);
      }
    }
    return new State(position, depths, deck, this.discarded, this.recycles, this.draw);
  }

  /** With the safe cards up, as far as that shows nothing. */
  get settled(): State {
    const { position, top } = this;
    for (let chain = 0; chain < 2; chain++) {
      const safe = position.wanted(chain) & surelySafe(position, chain);
      if (safe === 0) continue;
      const onTop = this.draw === 1 && top >= 0 && chainOf(top) === chain ? bitOf(top) : 0;
      const free = (position.table(chain) & position.open(chain)) | onTop;
      for (let cards = safe & free; cards !== 0; cards &= cards - 1) {
        const next = this.after(lowestCard(chain, cards) + UP);
        if (!next.awaitsCard) return next.with(next.position).settled;
      }
    }
    return this;
  }

  private makeKey(): string {
    const { bases0, bases1, suits, hidden0, hidden1, deck0, deck1 } = this.position;
    const codes = [suits, this.place, this.recycles, this.turning, this.showing];
    for (const cards of [bases0, bases1, hidden0, hidden1, deck0, deck1]) codes.push(cards, cards >> 16);
    for (const card of cardsIn(0, bases0).concat(cardsIn(1, bases1))) codes.push(this.depths[card]!);
    return String.fromCharCode(...(this.isDeckAtHand ? codes : codes.concat(this.deck)));
  }

  private extended(step: Step, position: Packed): State {
    const next = this.with(position);
    next.parent = this;
    next.step = step;
    next.draws = this.draws;
    const card = cardOfStep(step);
    if (step === DRAW_STEP) next.drawToUnseen();
    else if (this.position.isInDeck(card)) next.takeFromDeck(card);
    else if (this.position.isBase(card) && this.depths[card]! > 0) {
      next.turning = this.depths[card]! - 1;
      // The blind deal has nothing under the card, so it counted the pile as cleared.
      position.clearedPiles--;
    }
    return next;
  }

  /** Gives the number of cards drawn, which is none for a recycle. */
  private drawOnce(): number {
    const count = Math.min(this.draw, this.deck.length - this.discarded);
    this.draws++;
    this.discarded = count > 0 ? this.discarded + count : 0;
    if (count === 0) this.recycles = afterRecycle(this.recycles);
    return count;
  }

  private drawToUnseen(): void {
    do this.showing = this.drawOnce();
    while (this.awaited === 0);
  }

  private takeFromDeck(card: CardId): void {
    while (this.top !== card) this.drawOnce();
    const deck = this.deck.slice(0, -1);
    for (let index = --this.discarded; index < deck.length; index++) deck[index] = this.deck[index + 1]!;
    this.deck = deck;
    if (this.top === UNSEEN) this.showing = 1;
  }
}
