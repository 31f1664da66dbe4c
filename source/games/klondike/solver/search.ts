import { microsoftDice } from '../../../basics/random.js';
import type { Budget } from '../../../search/budget.js';
import { Advances } from './advances.js';
import { lowestCard } from './card-sets.js';
import { type DeckReach, DeckReader } from './deck-reach.js';
import type { EasierGame } from './easier-game.js';
import { Families, isPeak } from './family.js';
import { Losses } from './losses.js';
import { type Problem, UNLIMITED_RECYCLES } from './pack.js';
import { cardOfStep, type Deal, type Packed, type Step, UP } from './packed.js';
import { surelySafe } from './safe-cards.js';
import type { Trail } from './trail.js';

const FIRST_RUN_POSITIONS = 300;
const RUN_GROWTH = 1.1;
/** Added at random to merits in later runs. */
const NOISE = 30;
/** After this many positions below one, an easier game is tried there, in which any deck card can be played. It gets half as many. */
const COSTLY_POSITIONS = 100;
const AT_HAND_BYTES = 40 * 2 ** 20;

export type Context = { readonly easier: EasierGame; readonly budget: Budget };

/**
 * An exact depth-first search. Its moves cannot be undone, so it never meets a position that is still being
 * searched, and it stores only proven losses. That lets it start afresh in another order when a run takes
 * long, and lose almost nothing.
 */
export class Search {
  private readonly deal: Deal;
  private readonly deck: DeckReader;
  private readonly families: Families;
  private readonly roll = microsoftDice(1);
  /** With single draws and free recycles, any deck card can be had at any time. */
  private readonly isDeckAtHand: boolean;
  private withDeckAtHand: Search | undefined;
  private runEndsAt = 0;
  private isNoisy = false;

  constructor(
    private readonly problem: Problem,
    private readonly context: Context,
    private readonly losses = new Losses(),
  ) {
    this.deal = problem.deal;
    this.deck = new DeckReader(problem.deal);
    this.families = new Families(problem.deal);
    this.isDeckAtHand = problem.deal.draw === 1 && problem.recycles === UNLIMITED_RECYCLES;
  }

  /** Nothing means a proven loss, unless the budget is spent. It may be asked again, about a later position. */
  run({ start, place, recycles } = this.problem): Step[] | undefined {
    this.isNoisy = false;
    for (let length = FIRST_RUN_POSITIONS; ; length *= RUN_GROWTH) {
      const backwards = this.runOnce(start, this.deck.read(start, place).reach(recycles), length);
      if (backwards || this.context.budget.isSpent || !this.isCutOff) return backwards?.reverse();
      this.isNoisy = true;
    }
  }

  private runOnce(position: Packed, reach: DeckReach, length: number): Step[] | undefined {
    this.runEndsAt = this.context.budget.positions + length;
    return this.findWin(position, reach);
  }

  private get isCutOff(): boolean {
    return this.context.budget.isSpent || this.context.budget.positions > this.runEndsAt;
  }

  /** The steps of a win, last first. */
  private findWin(position: Packed, reach: DeckReach): Step[] | undefined {
    if (position.isWon) return [];
    if (!this.context.easier.canWin(position)) return undefined;
    const forced = this.forcedStep(position);
    if (forced !== undefined) {
      const backwards = this.findWin(position.after(forced, this.deal), reach);
      backwards?.push(forced);
      return backwards;
    }
    const untried = this.losses.untried(position, reach);
    if (!untried || !this.context.budget.spend() || this.isCutOff) return undefined;
    const family = this.families.of(position);
    const backwards = this.findWinByAdvance(position, family, untried);
    if (backwards || this.isCutOff) return backwards;
    for (const member of family) {
      if (isPeak(member) && !this.losses.record(member.position, untried)) this.context.budget.giveUp();
    }
    return undefined;
  }

  /** A loose card always goes up, as it can come straight back. Any other must be safe. */
  private forcedStep(position: Packed): Step | undefined {
    for (let chain = 0; chain < 2; chain++) {
      const wanted = position.wanted(chain);
      const showing = wanted & position.table(chain);
      const uncovered = showing && showing & position.open(chain);
      let cards = uncovered & ~position.bases(chain);
      const ifSafe = uncovered | (this.isDeckAtHand ? wanted & position.deck(chain) : 0);
      if (cards === 0 && ifSafe !== 0) cards = ifSafe & surelySafe(position, chain);
      if (cards !== 0) return lowestCard(chain, cards) + UP;
    }
    return undefined;
  }

  private findWinByAdvance(position: Packed, family: readonly Trail[], reach: DeckReach): Step[] | undefined {
    const advances = this.advancesOf(position, family, reach);
    const startedAt = this.context.budget.positions;
    let hasTriedAtHand = this.isDeckAtHand;
    for (let advance = takeBest(advances); advance; advance = takeBest(advances)) {
      const next = advance.position;
      const backwards = this.findWin(next, this.reachAfter(advance.step, position, next, reach));
      if (backwards) advance.addStepsBackwards(backwards);
      if (backwards || this.isCutOff) return backwards;
      const spent = this.context.budget.positions - startedAt;
      if (hasTriedAtHand || spent <= COSTLY_POSITIONS || advances.length === 0) continue;
      if (this.isLostWithDeckAtHand(position, spent / 2)) return undefined;
      hasTriedAtHand = true;
    }
    return reach.mayRecycle
      ? this.findWin(position, this.deck.read(position, 0).reach(reach.recycles - 1))
      : undefined;
  }

  private advancesOf(position: Packed, family: readonly Trail[], reach: DeckReach): Trail[] {
    const advances = new Advances(this.deal);
    for (let chain = 0; chain < 2; chain++) {
      const safe = surelySafe(position, chain);
      for (const member of family) {
        advances.addSingleSteps(member, chain, this.isDeckAtHand ? undefined : reach, safe);
        if (this.isDeckAtHand) advances.addPlacingsOnDeckCards(member, chain, safe);
      }
    }
    for (let suit = 0; this.isDeckAtHand && suit < 4; suit++) {
      for (const member of family) advances.addRaisingAfterDeckCards(member, suit);
    }
    if (this.isNoisy) for (const advance of advances.trails) advance.merit += this.roll(NOISE);
    return advances.trails;
  }

  private reachAfter(step: Step, before: Packed, after: Packed, reach: DeckReach): DeckReach {
    const card = cardOfStep(step);
    if (this.isDeckAtHand || !before.isInDeck(card)) return reach;
    return this.deck.read(after, this.deal.deckOrder.indexOf(card)).reach(reach.recycles);
  }

  /** That game is far quicker to search, and what is lost in it is lost under any rules for the deck. */
  private isLostWithDeckAtHand(position: Packed, length: number): boolean {
    const search = (this.withDeckAtHand ??= new Search(
      { ...this.problem, deal: { ...this.deal, draw: 1 }, recycles: UNLIMITED_RECYCLES },
      this.context,
      new Losses(AT_HAND_BYTES),
    ));
    const reach = search.deck.read(position, 0).reach(UNLIMITED_RECYCLES);
    return !search.runOnce(position, reach, length) && !search.isCutOff;
  }
}

/** A selection sort, since the first advance often wins and the rest then need no order. */
function takeBest(advances: Trail[]): Trail | undefined {
  let best = advances.pop();
  for (let index = 0; best && index < advances.length; index++) {
    const other = advances[index]!;
    if (other.merit < best.merit) continue;
    advances[index] = best;
    best = other;
  }
  return best;
}
