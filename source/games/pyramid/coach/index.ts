import { mean } from '../../../basics/lists.js';
import { BoundedMap, entryOf } from '../../../basics/memo.js';
import { unwrap } from '../../../basics/result.js';
import { Card, KING } from '../../../cards/card.js';
import type { Coach } from '../../../engine/coach.js';
import type { Game } from '../../../engine/game.js';
import { Knowledge, unnamedCards, withUnknownCardsAs } from '../../../engine/knowledge.js';
import { legalMoves } from '../../../engine/legal-moves.js';
import { type Move, partnerIn, transfer } from '../../../engine/move.js';
import type { Position } from '../../../engine/position.js';
import { atMostPositions } from '../../../engine/solution.js';
import { Budget } from '../../../search/budget.js';
import { type Decision, FairCoach, FEW_UNSEEN, type Planner } from '../../../search/fair-coach.js';
import { corrected } from '../../../search/logistic.js';
import { raceOnSamples } from '../../../search/sample-race.js';
import { allOrders, SampledOrders } from '../../../search/samples.js';
import { placeHolding } from '../../shared/tiers.js';
import type { PyramidRules } from '../rules/options.js';
import { OUT } from '../rules/piles.js';
import { DECK_SIZE, freeCards, type PyramidPosition } from '../rules/position.js';
import { Pyramids, rowOfCards, writeOut } from '../solver/index.js';
import { pairsOf, type Problem, Search } from '../solver/search.js';
import { whyLost } from './reasons.js';

/*
 * Only the order of the deck is hidden, and only in the first pass. Until then each move is tried on the same sampled
 * orders, by a short search that sees them. After that the coach is the solver.
 */

const MOST_SAMPLES = 48;
const ROUNDS = [12, 24, MOST_SAMPLES];
/** The fewer orders there are, the longer each is searched. */
const POSITIONS_FOR_ALL_ORDERS = 72_000;
/** In choosing a move, a search that is cut off is still better than one that proves a loss. */
const WORTH_IF_CUT_OFF = 0.5;
const POSITIONS_FOR_A_VERDICT = 300_000;
/** A move must win so many more samples than one that comes before it in the plain order. */
const PREFERENCE = 0.004;
const MOST_REMEMBERED = 500;
/**
 * From the share of the orders that a short search wins to the chance. A win that takes a long search is one that a
 * player who must guess mostly misses. It was fitted on the harder of deals 102001 to 104500, with their decks reshuffled.
 */
const FIT = [0.4, 0.87];
/** At the deal. */
const ODDS_GAIN = 2.5;

export const pyramidCoach = (
  game: Game<PyramidPosition>,
  rules: PyramidRules,
  pause: () => void,
): Coach<PyramidPosition> => new FairCoach(game, new PyramidPlanner(game, rules, pause), pause);

class PyramidPlanner implements Planner<PyramidPosition> {
  private readonly pyramids: Pyramids;
  private readonly results = new BoundedMap<string, number[]>(MOST_REMEMBERED);

  constructor(
    private readonly game: Game<PyramidPosition>,
    private readonly rules: PyramidRules,
    private readonly pause: () => void,
  ) {
    this.pyramids = new Pyramids(rules);
  }

  decide(position: PyramidPosition): Decision {
    const unseen = unnamedCards(position);
    if (!this.canClear(position)) return { kind: 'lose', moves: [], isProven: true };
    // A last unseen card is known too, as it is the one that is missing.
    const exact =
      unseen.length <= 1 ? this.withNothingHidden(withUnknownCardsAs(position, unseen)) : undefined;
    if (exact) return exact;

    const king = freeCards(position).find(({ rank }) => rank === KING);
    const moves = king
      ? [transfer(king, OUT)]
      : this.inPlainOrder(position).filter((move) => this.canClear(this.after(position, move)));
    const [best] = raceOnSamples(
      moves.map((plan, index) => ({ plan, merit: -PREFERENCE * index })),
      { worths: (move, count) => this.wins(this.after(position, move), count), weight: 1, rounds: ROUNDS },
    );
    if (!best || this.game.isStuck(Knowledge.of(position, new Set(Card.all)))) {
      return { kind: 'lose', moves: [], isProven: !best };
    }
    return { kind: 'play', moves: [best.plan], chance: () => this.chanceAfter(position, best.plan) };
  }

  chanceAfter(position: PyramidPosition, move: Move): number {
    const worths = this.wins(this.after(position, move), MOST_SAMPLES);
    if (worths.every((worth) => worth === 0)) return 0;
    const shareWon = mean(worths.map((worth) => Number(worth === 1)));
    // Of all the orders, a player who must guess wins no more than a search that sees them.
    return Math.min(corrected(shareWon, FIT), unnamedCards(position).length <= FEW_UNSEEN ? shareWon : 1);
  }

  oddsGainIfWinnable(position: PyramidPosition): number {
    return 1 + (ODDS_GAIN - 1) * Math.sqrt(shareUnseen(position));
  }

  explain(position: PyramidPosition, plan: readonly Move[]): string {
    if (plan.length > 0) return this.game.explainLine(position, plan);
    return whyLost(position, this.rules) ?? 'No win is left from here.';
  }

  private withNothingHidden(position: PyramidPosition): Decision | undefined {
    const budget = this.budget(POSITIONS_FOR_A_VERDICT);
    const steps = new Search(this.pyramids.problemOf(position), budget).run();
    if (steps) return { kind: 'win', moves: writeOut(this.game, position, steps) };
    return budget.isSpent ? undefined : { kind: 'lose', moves: [], isProven: true };
  }

  /** The more cards of the pyramid a pair takes, the sooner. A draw comes before a pair that takes none. */
  private inPlainOrder(position: PyramidPosition): Move[] {
    const taken = (move: Move): number =>
      move.kind === 'draw'
        ? 0.5
        : [move.card, partnerIn(move)].filter((card) => card && placeHolding(position, card)).length;
    return legalMoves(this.game, position).sort((a, b) => taken(b) - taken(a));
  }

  /** The result for each of the first so many orders of the unseen cards, or for all of them if they are few. */
  private wins(position: PyramidPosition, count: number): number[] {
    const results = entryOf(this.results, `${this.game.writeLayout(position)}`, (): number[] => []);
    const unseen = unnamedCards(position);
    const all = unseen.length <= FEW_UNSEEN ? allOrders(unseen) : undefined;
    const samples = new SampledOrders(unseen);
    const problem = this.problemOf(position);
    const row = rowOfCards(position);
    while (results.length < (all?.length ?? count)) {
      const order = all?.[results.length] ?? samples.at(results.length);
      const ranks = row
        .map((card) => (card.isKnown ? card : (order.pop() ?? card)).rank)
        .filter((rank) => rank !== KING);
      const budget = this.budget(POSITIONS_FOR_ALL_ORDERS / (all?.length ?? MOST_SAMPLES));
      results.push(
        new Search({ ...problem, row: ranks }, budget).run() ? 1 : budget.isSpent ? WORTH_IF_CUT_OFF : 0,
      );
    }
    return results.slice(0, all?.length ?? count);
  }

  private canClear(position: PyramidPosition): boolean {
    const problem = this.problemOf(position);
    return problem.pyramid.canClear(problem.shape, pairsOf(problem));
  }

  /** With the unseen cards in any order. */
  private problemOf(position: PyramidPosition): Problem {
    return this.pyramids.problemOf(withUnknownCardsAs(position, unnamedCards(position)));
  }

  private after(position: PyramidPosition, move: Move): PyramidPosition {
    return unwrap(this.game.play(position, move)).position;
  }

  private budget(positions: number): Budget {
    return new Budget(atMostPositions(positions, this.pause));
  }
}

const shareUnseen = (position: Position): number => unnamedCards(position).length / DECK_SIZE;
