import LEARNT from './weights.json' with { type: 'json' };
import { itemAt, upTo } from '../../../basics/lists.js';
import { KING } from '../../../cards/card.js';
import type { Coach } from '../../../engine/coach.js';
import type { Game } from '../../../engine/game.js';
import { unnamedCards, withUnknownCardsAs } from '../../../engine/knowledge.js';
import { legalMoves } from '../../../engine/legal-moves.js';
import { DRAW, type Move, transfer } from '../../../engine/move.js';
import { DISCARD } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { atMostPositions } from '../../../engine/solution.js';
import { type Decision, FairCoach, type Planner } from '../../../search/fair-coach.js';
import { Lookahead, type Round } from '../../../search/lookahead.js';
import { Network, readWeights } from '../../../search/network.js';
import { placeHolding, placesOf } from '../../shared/tiers.js';
import type { TriPeaksRules } from '../rules/options.js';
import { DECK_SIZE, SHAPES } from '../rules/peaks.js';
import { deckOf, discardOf, type TriPeaksPosition } from '../rules/position.js';
import { INPUTS_ON } from './inputs.js';
import { State, UNSEEN } from './state.js';
import { Valuer } from './valuer.js';

const ONE_AHEAD: Round = { depth: 1, plans: 5, margin: 0.1 };
const TWO_AHEAD: Round = { depth: 2, plans: 3, margin: 0.03 };
const POSITIONS_FOR_A_VERDICT = 1_000_000;
/** At the deal. Nearly every deal can be won, so knowing that says little. */
const ODDS_GAIN = 1.07;

export const triPeaksCoach = (
  game: Game<TriPeaksPosition>,
  rules: TriPeaksRules,
  pause: () => void,
): Coach<TriPeaksPosition> => new FairCoach(game, new TriPeaksPlanner(game, rules, pause), pause);

/** A learnt value, looked at through each card that could show next. With every card known, it is the solver. */
class TriPeaksPlanner implements Planner<TriPeaksPosition> {
  private readonly lookahead: Lookahead<State>;

  constructor(
    private readonly game: Game<TriPeaksPosition>,
    private readonly rules: TriPeaksRules,
    private readonly pause: () => void,
  ) {
    this.lookahead = new Lookahead(new Valuer(new Network(readWeights(LEARNT), INPUTS_ON)), pause);
  }

  decide(position: TriPeaksPosition): Decision {
    const unseen = unnamedCards(position);
    // A last unseen card is known too, as it is the one that is missing.
    const exact =
      unseen.length <= 1 ? this.withNothingHidden(withUnknownCardsAs(position, unseen)) : undefined;
    if (exact) return exact;
    const { plans } = stateOf(position, this.rules);
    const best = plans.find(({ isWon }) => isWon) ?? this.bestOf(plans);
    if (!best) return { kind: 'lose', moves: this.forPoints(position), isProven: true };
    const moves = [
      ...best.played.map((place) => transfer(itemAt(placesOf(position), place).top!, DISCARD)),
      ...(best.top === UNSEEN ? [DRAW] : []),
    ];
    return best.isWon
      ? { kind: 'win', moves: moves.slice(0, 1) }
      : { kind: 'play', moves, chance: () => this.chanceOf(best) };
  }

  chanceAfter(position: TriPeaksPosition, move: Move): number {
    const state = stateOf(position, this.rules);
    return this.chanceOf(
      move.kind === 'draw' ? state.drawing() : state.playing(placeHolding(position, move.card)!.place),
    );
  }

  oddsGainIfWinnable(position: TriPeaksPosition): number {
    return 1 + (ODDS_GAIN - 1) * (deckOf(position).cards.length / DECK_SIZE);
  }

  explain(position: TriPeaksPosition, plan: readonly Move[]): string {
    return plan.length > 0 ? this.game.explainLine(position, plan) : 'No card plays, and no win is left.';
  }

  private bestOf(plans: readonly State[]): State | undefined {
    return plans.length < 2 ? plans[0] : this.lookahead.race(plans, [ONE_AHEAD, TWO_AHEAD])[0]?.plan;
  }

  private chanceOf(plan: State): number {
    return this.lookahead.outlookOf(plan, ONE_AHEAD.depth).chance;
  }

  private withNothingHidden(position: TriPeaksPosition): Decision | undefined {
    const { verdict, moves } = this.game.solve(position, {
      ...atMostPositions(POSITIONS_FOR_A_VERDICT, this.pause),
      shorten: true,
    });
    if (verdict === 'unknown') return undefined;
    return verdict === 'winnable'
      ? { kind: 'win', moves }
      : { kind: 'lose', moves: this.forPoints(position), isProven: true };
  }

  /** A lost game still scores. */
  private forPoints(position: TriPeaksPosition): Move[] {
    return legalMoves(this.game, position).slice(0, 1);
  }
}

function stateOf(position: Position, { wrap }: TriPeaksRules): State {
  const places = placesOf(position);
  const unseen = [...unnamedCards(position), ...deckOf(position).cards.filter(({ isKnown }) => isKnown)];
  return new State(
    SHAPES.holding((place) => !itemAt(places, place).isEmpty),
    places.map(({ top }) => (top?.isKnown ? top.rank : UNSEEN)),
    discardOf(position).top?.rank ?? UNSEEN,
    deckOf(position).cards.length,
    upTo(KING + 1).map((rank) => unseen.filter((card) => card.rank === rank).length),
    wrap,
  );
}
