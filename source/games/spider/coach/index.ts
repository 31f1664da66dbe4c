import { mean } from '../../../basics/lists.js';
import { BoundedMap, entryOf } from '../../../basics/memo.js';
import { unwrap } from '../../../basics/result.js';
import type { Coach } from '../../../engine/coach.js';
import type { Game } from '../../../engine/game.js';
import { unnamedCards, withUnknownCardsAs } from '../../../engine/knowledge.js';
import type { Move } from '../../../engine/move.js';
import { type Decision, FairCoach, type Planner } from '../../../search/fair-coach.js';
import { allOrders } from '../../../search/samples.js';
import type { SpiderRules } from '../rules/options.js';
import { faceDownOnTable, type SpiderPosition } from '../rules/position.js';
import { moveOf, tableOf } from '../solver/pack.js';
import type { Table } from '../solver/table.js';
import { type Choice, Chooser } from './chooser.js';
import { playOut } from './play-out.js';
import { playerFor } from './style.js';

export { explainLine } from './reasons.js';

export const spiderCoach = (
  game: Game<SpiderPosition>,
  rules: SpiderRules,
  pause: () => void,
): Coach<SpiderPosition> => new FairCoach(game, new SpiderPlanner(game, rules, pause), pause);

const MOST_UNSEEN_FOR_EVERY_ORDER = 3;
const MOST_CHOICES = 2000;

class SpiderPlanner implements Planner<SpiderPosition> {
  private readonly chooser: Chooser;
  private readonly choices = new BoundedMap<string, Choice>(MOST_CHOICES);

  constructor(
    private readonly game: Game<SpiderPosition>,
    private readonly rules: SpiderRules,
    pause: () => void,
  ) {
    this.chooser = new Chooser(playerFor(rules.suits), pause);
  }

  /** One move only, since the search from the next position may find a better line. */
  decide(position: SpiderPosition): Decision {
    const choice = this.choose(tableOf(position, this.rules));
    const moves = choice.steps.slice(0, 1).map((step) => moveOf(position, step));
    switch (choice.kind) {
      case 'win':
        return { kind: 'win', moves };
      case 'lose':
        return { kind: 'lose', moves, isProven: choice.isProven };
      case 'learn':
        return { kind: 'play', moves, chance: () => this.chanceAfter(position, moves[0]!) };
    }
  }

  chanceAfter(position: SpiderPosition, move: Move): number {
    if (move.kind === 'draw') return this.chooser.chanceOfDeal(tableOf(position, this.rules));
    const after = unwrap(this.game.play(position, move)).position;
    const unseen = unnamedCards(after);
    if (unseen.length <= MOST_UNSEEN_FOR_EVERY_ORDER) {
      return mean(allOrders(unseen).map((order) => Number(this.wins(withUnknownCardsAs(after, order)))));
    }
    const choice = this.choose(tableOf(after, this.rules));
    return choice.kind === 'learn' ? choice.chance : 0;
  }

  /** All but a very few deals can be won, so it is no news that one can. */
  oddsGainIfWinnable(): number {
    return 1;
  }

  explain(position: SpiderPosition, plan: readonly Move[]): string {
    const choice = this.choose(tableOf(position, this.rules));
    const isAllInSight = faceDownOnTable(position) === 0;
    const loss = choice.kind === 'lose' ? [whyLost(choice.isProven, isAllInSight)] : [];
    if (plan.length === 0) return loss.join('');
    const isDealt = plan[0]?.kind === 'draw' && !isAllInSight;
    return [
      ...loss,
      this.game.explainLine(position, plan),
      ...(isDealt ? ['No way to turn a card over is in sight.'] : []),
    ].join(' ');
  }

  /** Move by move, as the coach itself would play. */
  private wins(position: SpiderPosition): boolean {
    return playOut(tableOf(position, this.rules), (seen) => {
      const choice = this.choose(seen);
      return { ...choice, steps: choice.steps.slice(0, 1) };
    }).isWon;
  }

  private choose(table: Table): Choice {
    const key = table.piles.map(({ cards, faceDown }) =>
      String.fromCharCode(faceDown, cards.length, ...cards),
    );
    return entryOf(this.choices, `${table.deck.length}:${key.join('')}`, () => this.chooser.choose(table));
  }
}

function whyLost(isProven: boolean, isAllInSight: boolean): string {
  if (isProven) {
    return isAllInSight ? 'No win is left.' : 'No card can be turned over any more, so no win is left.';
  }
  const goal = isAllInSight ? 'win' : 'way to turn a card over';
  return `No ${goal} was found, though there may be one: the search reached its limit.`;
}
