import { cheapest, itemAt } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import type { Game } from '../../../engine/game.js';
import { replay } from '../../../engine/legal-moves.js';
import { type Move, transfer } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import { atMostPositions, type Verdict } from '../../../engine/solution.js';
import { playPlainly } from '../rules/finish.js';
import type { KlondikePosition } from '../rules/position.js';
import { idOf } from '../solver/card-sets.js';
import { placeThatMatters } from '../solver/deck-reach.js';
import { isUp, type Step, UP } from '../solver/packed.js';
import { freeSafeCard } from '../solver/safe-cards.js';
import { type Candidate, drawsOf, Judge } from './judge.js';
import { findAdvances, findPlans, type Plan, planOf } from './plans.js';
import { routeTo, routeToMember } from './route.js';
import type { Outcomes, Samples } from './samples.js';
import type { Situation, State } from './situation.js';
import type { Style } from './style.js';

/** What the coach plays, and the plan whose samples give its chance. With no plan, the outcome is certain. */
export type Decision = { readonly move: Move | undefined; readonly plan?: Plan; readonly isWon?: boolean };

const POSITIONS_FOR_A_VERDICT = 20_000;

/** What the coach has worked out since the last card was seen. */
export type Workings = {
  readonly outcomes: Map<string, Outcomes>;
  readonly rounds: Map<
    string,
    {
      readonly steps: ReadonlyArray<readonly Step[]>;
      readonly finalists: ReadonlyArray<Omit<Candidate, 'plan'>>;
    }
  >;
};

/** Chooses the move in one situation. */
export class Decider {
  private readonly judge: Judge;
  /** The same for the whole family, and for every place in the deck that reaches the same cards. */
  private readonly root: State;

  constructor(
    private readonly game: Game<KlondikePosition>,
    private readonly situation: Situation,
    private readonly samples: Samples,
    style: Style,
    private readonly workings: Workings,
  ) {
    this.judge = new Judge(situation, samples, style);
    const { position, place, recycles } = situation.start;
    const { discarded, size } = situation.deck.read(position, place);
    const isAnyPlace =
      situation.isDeckSeen && placeThatMatters(discarded, size, situation.deal.draw, recycles) === 0;
    this.root = situation.lowest({ position, place: isAnyPlace ? 0 : place, recycles });
  }

  decide(): Decision {
    if (this.situation.unseen.length === 0) return this.withNothingHidden();
    return this.safeMove() ?? this.bestPlan() ?? this.withNoWinLeft();
  }

  private safeMove(): Decision | undefined {
    const { situation } = this;
    const { position, rules, start } = situation;
    const card = freeSafeCard(position, rules);
    return card && { move: transfer(card, SUIT_PILES), plan: planOf(situation, start, [idOf(card) + UP]) };
  }

  private bestPlan(): Decision | undefined {
    const { finalists, beaten } = this.contest();
    const decision = this.firstPlayable([
      ...this.judge.rank(finalists),
      ...beaten.map((plan) => this.judge.fromHere(plan)),
    ]);
    if (decision?.move?.kind !== 'draw' || !decision.plan || !this.situation.isDeckSeen) return decision;
    const longer = this.judge.withCardInPassing(decision.plan);
    return (longer && this.firstPlayable([longer])) ?? decision;
  }

  private contest(): { finalists: Candidate[]; beaten: Plan[] } {
    const { situation, root, workings } = this;
    const key = `${situation.keyOf(root)} ${situation.orderOf(root)}`;
    let round = workings.rounds.get(key);
    if (!round) {
      const { finalists, beaten } = this.judge.finalists(findPlans(situation, root));
      round = {
        finalists,
        steps: [...finalists.map(({ plan }) => plan), ...beaten].map(({ steps }) => steps),
      };
      workings.rounds.set(key, round);
    }
    // A plan's states belong to the situation that it was found in.
    const plans = round.steps.map((steps) => planOf(situation, root, steps)!);
    const { finalists } = round;
    return {
      finalists: finalists.map((each, index) => ({ ...each, plan: itemAt(plans, index) })),
      beaten: plans.slice(finalists.length),
    };
  }

  private firstPlayable(plans: readonly Plan[]): Decision | undefined {
    for (const plan of plans) {
      const [move] = routeTo(this.game, this.situation, plan) ?? [];
      if (move) return { move, plan };
    }
    return undefined;
  }

  /** The nearest advance that keeps the win. A fresh line from the solver after each move could go in circles. */
  private withNothingHidden(): Decision {
    const { game, situation } = this;
    const [plain] = playPlainly(game, situation.position) ?? [];
    if (plain) return { move: plain, isWon: true };
    const verdictOf = (position: KlondikePosition): Verdict =>
      game.solve(position, { ...atMostPositions(POSITIONS_FOR_A_VERDICT), shorten: false }).verdict;
    if (verdictOf(situation.position) === 'unwinnable') return this.withNoWinLeft();
    const advances = this.advances();
    for (const wanted of ['winnable', 'unknown']) {
      for (const plan of advances) {
        const moves = routeTo(game, situation, plan);
        const end = moves && unwrap(replay(game, situation.position, moves)).at(-1);
        if (end && verdictOf(end) === wanted) {
          return wanted === 'winnable' ? { move: moves[0], isWon: true } : { move: moves[0], plan };
        }
      }
    }
    return this.withNoWinLeft();
  }

  /** The nearest first. */
  private advances(): Plan[] {
    const { situation } = this;
    const plans = findAdvances(situation, this.root).map((plan) => this.judge.fromHere(plan));
    return plans.sort((a, b) => drawsOf(situation, a) - drawsOf(situation, b));
  }

  /** In Vegas every card that goes up still pays. */
  private withNoWinLeft(): Decision {
    const { situation, game } = this;
    if (situation.rules.scoring !== 'vegas') return { move: undefined };
    const peak =
      cheapest(situation.family(this.root.position), ({ cardsUp }) => -cardsUp) ?? this.root.position;
    const gains = this.advances().map((plan) => ({ plan, cardsUp: this.samples.mostCardsUp(plan) }));
    const better = gains
      .filter(({ cardsUp }) => cardsUp > peak.cardsUp)
      .sort((a, b) => b.cardsUp - a.cardsUp || endsUp(b.plan) - endsUp(a.plan));
    const isAtPeak = situation.start.position.cardsUp >= peak.cardsUp;
    const move = this.firstPlayable(better.map(({ plan }) => plan))?.move;
    return { move: move ?? (isAtPeak ? undefined : routeToMember(game, situation.position, peak)?.[0]) };
  }
}

const endsUp = ({ steps }: Plan): number => Number(isUp(itemAt(steps, -1)));
