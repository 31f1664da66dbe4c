import { upTo } from '../../../../basics/lists.js';
import { Card, KING } from '../../../../cards/card.js';
import { cardAt, countCards, lowestCard } from '../card-sets.js';
import { placeThatMatters } from '../deck-reach.js';
import { afterRecycle, type Problem, UNLIMITED_RECYCLES } from '../pack.js';
import { cardOfStep, Packed, UP, type Deal, type Step } from '../packed.js';
import { safeForAutoplay, surelySafe } from '../safe-cards.js';
import { ONE_DRAW, QuickSteps } from './quick-steps.js';
import type { Habits } from './habits.js';

const MOST_DEPTH = 200;
const DEALT_FACE_DOWN = 21;
const DEALT_TO_DECK = 24;
const SEEN_BITS = 12;
/** After this many positions without progress, the search gives up the latest part of its line. */
const PATIENCE = 30;
const SHARE_KEPT = 0.5;

/**
 * A small depth-first search that runs thousands of times for one piece of advice, so it allocates nothing.
 * It proves no loss: it says how a deal goes for a sensible player who may take moves back.
 */
export class QuickSearch {
  /** That the last run searched. */
  positions = 0;
  /** Of the last run: cards that were face down or, where passes are few, in the deck. */
  private fewestLeft = 0;
  private readonly line = upTo(MOST_DEPTH + 1).map(() => new Packed());
  /** The step from each position of the line. */
  private readonly taken = new Int32Array(MOST_DEPTH);
  private wonAt = 0;
  /** Pairs of a run's number and a position's hash, so that a new run need not clear it. */
  private readonly seen = new Int32Array(2 << SEEN_BITS);
  private readonly steps: QuickSteps;
  private run = 0;
  private leastLeft = 0;
  private progressAt = 0;
  private progressDepth = 0;
  private retreatTo = MOST_DEPTH;

  constructor(
    private readonly habits: Habits,
    private readonly hasAutoplay = false,
  ) {
    this.steps = new QuickSteps(habits.merits, MOST_DEPTH);
  }

  /** From 0 to 1. A win that took much searching is worth less, and a loss that got far is worth a little. */
  worthOf(start: Packed, deal: Deal, discarded: number, recycles: number): number {
    const { slowWin, nearWin, positions, hasFewPasses } = this.habits;
    if (this.wins(start, deal, discarded, recycles)) return 1 - (slowWin * this.positions) / positions;
    return (
      nearWin * Math.max(0, 1 - this.fewestLeft / (DEALT_FACE_DOWN + (hasFewPasses ? DEALT_TO_DECK : 0)))
    );
  }

  /** With free recycles. Finding none proves nothing. */
  findWin({ start, deal, place }: Problem): Step[] | undefined {
    if (!this.wins(start, deal, place, UNLIMITED_RECYCLES)) return undefined;
    const position = start.copyInto(new Packed());
    const win: Step[] = [];
    for (let depth = 0; depth < this.wonAt; depth++) {
      this.raiseSafeCards(position, win);
      win.push(this.taken[depth]!);
      position.take(this.taken[depth]!, deal);
    }
    this.raiseSafeCards(position, win);
    // Nothing is hidden any more, so the lowest card that is left is always free.
    for (let lane = 0; lane < KING; lane++) {
      for (let suit = 0; suit < 4; suit++) {
        if (position.suitHeight(suit) <= lane) win.push(cardAt(suit, lane) + UP);
      }
    }
    return win;
  }

  private wins(start: Packed, deal: Deal, discarded: number, recyclesLeft: number): boolean {
    const recycles = this.habits.hasFewPasses ? recyclesLeft : UNLIMITED_RECYCLES;
    this.steps.begin(start, deal, recycles);
    this.run++;
    this.positions = 0;
    this.fewestLeft = this.leastLeft = Card.all.length;
    this.retreatTo = MOST_DEPTH;
    start.copyInto(this.line[0]!);
    return this.visit(0, discarded, recycles);
  }

  private visit(depth: number, discarded: number, recycles: number): boolean {
    const { steps } = this;
    const position = this.line[depth]!;
    this.raiseSafeCards(position);
    const hidden = countCards(position.hidden0) + countCards(position.hidden1);
    if (hidden === 0 && (steps.isDeckAtHand || steps.deckSize === 0)) {
      this.wonAt = depth;
      return true;
    }
    this.noteProgress(hidden + (this.habits.hasFewPasses ? steps.deckSize : 0), depth);
    if (depth === MOST_DEPTH || this.wasSeen(position, discarded, recycles)) return false;

    this.positions++;
    for (let count = steps.list(depth, position, discarded, recycles); count > 0 && this.goesOnAt(depth);) {
      if (this.tryStep(depth, steps.takeBest(depth, count--), discarded, recycles)) return true;
    }
    return false;
  }

  private tryStep(depth: number, step: Step, discarded: number, recycles: number): boolean {
    const { steps } = this;
    const position = this.line[depth]!;
    const next = position.copyInto(this.line[depth + 1]!);
    this.taken[depth] = step;
    if (step === ONE_DRAW) {
      const isRecycle = discarded === steps.deckSize;
      return this.visit(depth + 1, isRecycle ? 1 : discarded + 1, isRecycle ? recycles - 1 : recycles);
    }
    const card = cardOfStep(step);
    next.take(step, steps.deal);
    if (steps.isDeckAtHand || !position.isInDeck(card)) return this.visit(depth + 1, discarded, recycles);
    const index = steps.removeFromDeck(card);
    const ahead = index + 1 - discarded;
    const isInThisPass = ahead >= 0 && (ahead % steps.deal.draw === 0 || index === steps.deckSize);
    if (this.visit(depth + 1, index, isInThisPass ? recycles : afterRecycle(recycles))) return true;
    steps.returnToDeck(card, index);
    return false;
  }

  private noteProgress(cards: number, depth: number): void {
    this.fewestLeft = Math.min(this.fewestLeft, cards);
    const left = cards > 0 ? cards : this.steps.deckSize - Card.all.length;
    if (left >= this.leastLeft) return;
    this.leastLeft = left;
    this.progressAt = this.positions;
    this.progressDepth = depth;
  }

  /** The cause of a dead end mostly lies far back, and trying every order of the last few steps finds nothing. */
  private goesOnAt(depth: number): boolean {
    if (this.positions >= this.habits.positions) return false;
    if (this.retreatTo === MOST_DEPTH) {
      if (this.positions - this.progressAt <= PATIENCE) return true;
      this.retreatTo = Math.floor(this.progressDepth * SHARE_KEPT);
    }
    if (depth > this.retreatTo) return false;
    this.retreatTo = MOST_DEPTH;
    this.leastLeft = Card.all.length;
    this.progressAt = this.positions;
    this.progressDepth = depth;
    return true;
  }

  private raiseSafeCards(position: Packed, win?: Step[]): void {
    const { isDeckAtHand, deal } = this.steps;
    for (let chain = 0, idle = 0; idle < 2; chain ^= 1) {
      let cards =
        position.wanted(chain) & (position.table(chain) | (isDeckAtHand ? position.deck(chain) : 0));
      if (cards !== 0) {
        cards &= surelySafe(position, chain) | (this.hasAutoplay ? safeForAutoplay(position, chain) : 0);
      }
      if (cards !== 0) cards &= position.open(chain) | position.deck(chain);
      idle = cards === 0 ? idle + 1 : 0;
      if (cards === 0) continue;
      const step = lowestCard(chain, cards) + UP;
      win?.push(step);
      position.take(step, deal);
    }
  }

  /** A false match only costs this one search a position. */
  private wasSeen(position: Packed, discarded: number, recycles: number): boolean {
    const place = placeThatMatters(discarded, this.steps.deckSize, this.steps.deal.draw, recycles);
    const cards = mix(mix(mix(position.deck0, position.deck1), position.bases0), position.bases1);
    const hash = mix(cards, position.suits | (recycles << 16) | (place << 22));
    const slot = (hash >>> (32 - SEEN_BITS)) * 2;
    if (this.seen[slot] === this.run && this.seen[slot + 1] === hash) return true;
    this.seen[slot] = this.run;
    this.seen[slot + 1] = hash;
    return false;
  }
}

const mix = (hash: number, word: number): number =>
  Math.imul(Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) ^ word, 0x9e3779b1);
