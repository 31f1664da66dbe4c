import { entryOf } from '../../../basics/memo.js';
import { unwrap } from '../../../basics/result.js';
import type { Coach } from '../../../engine/coach.js';
import type { Game } from '../../../engine/game.js';
import { showsUnknownCard, unnamedCards, withUnknownCardsAs } from '../../../engine/knowledge.js';
import type { Move } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import { type Decision, FairCoach, type Planner } from '../../../search/fair-coach.js';
import { makeMove } from '../rules/moves.js';
import type { KlondikeRules } from '../rules/options.js';
import type { KlondikePosition } from '../rules/position.js';
import { idOf } from '../solver/card-sets.js';
import { DRAW_STEP, UP } from '../solver/packed.js';
import { Decider } from './decision.js';
import { Judge, type Manner } from './judge.js';
import { explainPlan } from './advice.js';
import { pack } from '../solver/pack.js';
import { State, UNSEEN } from './state.js';
import { oddsGainIfWinnable } from './chance.js';
import { type Style, styleFor } from './style.js';

export const klondikeCoach = (
  game: Game<KlondikePosition>,
  rules: KlondikeRules,
  pause: () => void,
  manner: Manner = {},
): Coach<KlondikePosition> => new FairCoach(game, new KlondikePlanner(game, rules, pause, manner), pause);

/** The searches leave autoplay out, so under it they prove nothing. */
const MOST_UNDER_AUTOPLAY = 0.999;

class KlondikePlanner implements Planner<KlondikePosition> {
  private readonly judges = new Map<Style, Judge>();

  constructor(
    private readonly game: Game<KlondikePosition>,
    private readonly rules: KlondikeRules,
    private readonly pause: () => void,
    private readonly manner: Manner,
  ) {}

  decide(position: KlondikePosition): Decision {
    const state = stateOf(position, this.rules);
    const decision = new Decider(this.game, this.rules, position, state, this.judgeOf(state)).decide();
    return decision.kind === 'play'
      ? { ...decision, chance: () => this.bounded(decision.chance()) }
      : decision;
  }

  chanceAfter(position: KlondikePosition, move: Move): number {
    const played = unwrap(makeMove(position, move, this.rules));
    const step = move.kind === 'draw' ? DRAW_STEP : idOf(move.card) + (move.to === SUIT_PILES ? UP : 0);
    // If the move itself shows nothing, it is autoplay that will.
    const state = showsUnknownCard(played)
      ? stateOf(position, this.rules).after(step)
      : stateOf(played.position, this.rules);
    return this.bounded(this.judgeOf(state).chanceOf(state));
  }

  oddsGainIfWinnable(position: KlondikePosition): number {
    return oddsGainIfWinnable(this.rules, unnamedCards(position).length);
  }

  explain(
    position: KlondikePosition,
    plan: readonly Move[],
    isClearlyWorse: (move: Move) => boolean,
  ): string {
    return explainPlan(this.game, this.rules, position, plan, isClearlyWorse);
  }

  private bounded(chance: number): number {
    return this.rules.autoplay ? Math.min(chance, MOST_UNDER_AUTOPLAY) : chance;
  }

  private judgeOf(state: State): Judge {
    const style = styleFor(state);
    return entryOf(this.judges, style, () => new Judge(style, this.rules, this.manner, this.pause));
  }
}

/** A position in which only the cards that have been seen are named, packed. */
export function stateOf(known: KlondikePosition, rules: KlondikeRules): State {
  // The unseen cards stand in for the unknown ones while it is packed, and are then taken out again.
  const standIns = unnamedCards(known);
  const { deal, start, place, recycles } = pack(withUnknownCardsAs(known, standIns), rules);
  const unseen = new Set(standIns.map(idOf));
  for (const card of deal.deckOrder.filter((each) => unseen.has(each))) {
    start.toggleDeck(card);
    start.toggleHidden(card);
  }
  const deck = deal.deckOrder.map((card) => (unseen.has(card) ? UNSEEN : card));
  return new State(start, deal.depth, deck, place, recycles, rules.draw);
}
