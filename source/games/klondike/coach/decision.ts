import { cheapest } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import type { Game } from '../../../engine/game.js';
import { unnamedCards, withUnknownCardsAs } from '../../../engine/knowledge.js';
import { replay } from '../../../engine/legal-moves.js';
import { DRAW, type Move, transfer } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import { atMostPositions, type Verdict } from '../../../engine/solution.js';
import type { Decision } from '../../../search/fair-coach.js';
import { playPlainly } from '../rules/finish.js';
import type { KlondikeRules } from '../rules/options.js';
import type { KlondikePosition } from '../rules/position.js';
import { idOf } from '../solver/card-sets.js';
import { isUp, UP } from '../solver/packed.js';
import { freeSafeCard } from '../solver/safe-cards.js';
import type { Judge } from './judge.js';
import { FAMILIES, firstAdvance, lowestOf, waysOn } from './plans.js';
import { routeTo, routeToMember } from './route.js';
import type { State } from './state.js';
import { mostCardsUp } from './valuer.js';

const POSITIONS_FOR_A_VERDICT = 20_000;
const STATES_FOR_A_LAST_GAIN = 300;
const NO_PLAIN_WIN = Number.MAX_SAFE_INTEGER;

/** The moves to an advance, where they end, and how many moves there are in all to a win by plain play. */
type Way = {
  readonly plan: State;
  readonly moves: Move[];
  readonly end: KlondikePosition;
  readonly toPlainWin: number;
};

/** Chooses the move in one position. */
export class Decider {
  private readonly root: State;

  constructor(
    private readonly game: Game<KlondikePosition>,
    private readonly rules: KlondikeRules,
    private readonly position: KlondikePosition,
    private readonly state: State,
    private readonly judge: Judge,
  ) {
    this.root = lowestOf(state);
  }

  decide(): Decision {
    const { unseenCount } = this.state;
    // A last unseen card is known too, as it is the one that is missing.
    const open = unseenCount <= 1 ? this.withNothingHidden() : undefined;
    if (open && (open.kind !== 'lose' || unseenCount === 0)) return open;
    return this.safeMove() ?? this.bestPlan() ?? this.withNoWinLeft(this.judge.isDeadEnd(this.root));
  }

  private safeMove(): Decision | undefined {
    const card = freeSafeCard(this.position, this.rules);
    const chance = (): number => (card ? this.judge.chanceOf(this.state.after(idOf(card) + UP)) : 0);
    return card && { kind: 'play', moves: [transfer(card, SUIT_PILES)], chance };
  }

  private bestPlan(): Decision | undefined {
    const { judge, root } = this;
    for (const plan of judge.plansFrom(root)) {
      const decision = this.following(plan);
      if (!decision) continue;
      const longer = decision.moves[0]?.kind === 'draw' ? judge.withTopCard(root, plan) : undefined;
      return (longer && this.following(longer)) ?? decision;
    }
    return undefined;
  }

  private following(plan: State): Decision | undefined {
    // Without autoplay there is always a way, so it need not be found before the draws are over.
    const isDraw = !this.rules.autoplay && firstAdvance(plan).draws > 0;
    const moves = isDraw ? [DRAW] : routeTo(this.game, this.position, plan);
    return moves && { kind: 'play', moves, chance: () => this.judge.chanceOf(plan) };
  }

  /** A fresh line from the solver after each move could go in circles, so it goes from advance to advance. */
  private withNothingHidden(): Decision {
    const { game, position } = this;
    const open = withUnknownCardsAs(position, unnamedCards(position));
    const plain = playPlainly(game, open);
    if (plain) return { kind: 'win', moves: plain };
    const verdictOf = (each: KlondikePosition): Verdict =>
      game.solve(each, { ...atMostPositions(POSITIONS_FOR_A_VERDICT), shorten: false }).verdict;
    const asItStands = verdictOf(open);
    if (asItStands === 'unwinnable') return this.withNoWinLeft(true);
    const safe = asItStands === 'winnable' ? this.safeMove() : undefined;
    if (safe) return { kind: 'win', moves: safe.moves };
    let undecided: Decision | undefined;
    for (const { plan, moves, end, toPlainWin } of this.waysFrom(open)) {
      const verdict = toPlainWin < NO_PLAIN_WIN ? 'winnable' : verdictOf(end);
      if (verdict === 'winnable') return { kind: 'win', moves: moves.slice(0, 1) };
      if (verdict === 'unknown') {
        undecided ??= { kind: 'play', moves, chance: () => this.judge.chanceOf(plan) };
      }
    }
    return undecided ?? this.withNoWinLeft(false);
  }

  /** First the advances after which plain play wins soonest, and then the nearest. */
  private waysFrom(open: KlondikePosition): Way[] {
    const { game, position } = this;
    return waysOn(this.root)
      .flatMap((plan) => {
        const moves = routeTo(game, position, plan) ?? [];
        const end = unwrap(replay(game, open, moves)).at(-1);
        if (!end) return [];
        const plain = playPlainly(game, end);
        return [{ plan, moves, end, toPlainWin: plain ? moves.length + plain.length : NO_PLAIN_WIN }];
      })
      .sort((a, b) => a.toPlainWin - b.toPlainWin);
  }

  /** In Vegas every card that goes up still pays. */
  private withNoWinLeft(isProven: boolean): Decision {
    const { game, position, root } = this;
    if (this.rules.scoring !== 'vegas') return { kind: 'lose', moves: [], isProven };
    const members = FAMILIES.of(root.position).map((member) => member.position);
    const peak = cheapest(members, ({ cardsUp }) => -cardsUp) ?? root.position;
    const gains = waysOn(root)
      .map((plan) => ({ plan, cardsUp: mostCardsUp(plan, STATES_FOR_A_LAST_GAIN) }))
      .filter(({ cardsUp }) => cardsUp > peak.cardsUp)
      .sort((a, b) => b.cardsUp - a.cardsUp || Number(isUp(b.plan.step)) - Number(isUp(a.plan.step)));
    for (const { plan } of gains) {
      const moves = routeTo(game, position, plan);
      if (moves) return { kind: 'lose', moves, isProven };
    }
    const isAtPeak = this.state.position.cardsUp >= peak.cardsUp;
    return { kind: 'lose', moves: isAtPeak ? [] : (routeToMember(game, position, peak) ?? []), isProven };
  }
}
