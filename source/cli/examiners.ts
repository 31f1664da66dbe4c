import { itemAt } from '../basics/lists.js';
import { percent, rateWithInterval } from '../basics/rates.js';
import { counted } from '../basics/text.js';
import type { Game } from '../engine/game.js';
import { hasUnknownCards, Knowledge } from '../engine/knowledge.js';
import type { Position } from '../engine/position.js';
import type { Verdict } from '../engine/solution.js';
import { cardsToName } from '../engine/unknown-cards.js';
import { adviseInThread, PLAY_FAIRLY_JOB } from '../features/advice/coach-jobs.js';
import { numberedDeal, type Unplayed } from '../match/match.js';
import { lineText } from '../notation/move-text.js';
import { takeSnapshot } from '../notation/snapshot.js';
import type { SolverThread } from '../services/jobs.js';
import { type Answer, solveDealsInThread, solveInThread } from '../services/solving.js';
import type { SolvePlan } from './solve-plan.js';

/** `words` follow the deal's name, and `fields` are its line of JSON. */
export type Finding = { readonly words: string; readonly fields: object; readonly failure?: string };

/** What `solitaire solve` does with each deal, and how it is told. */
export type Examiner = {
  examine(unplayed: Unplayed, thread: SolverThread): Promise<Finding>;
  examineNumbered(game: Game, numbers: readonly bigint[], thread: SolverThread): Promise<Finding[]>;
  /** Of all the deals so far; nothing if there is no more to say. */
  summary(): string | undefined;
};

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

export class VerdictFinder implements Examiner {
  private readonly counts: Record<Verdict, number> = { winnable: 0, unwinnable: 0, unknown: 0 };

  constructor(private readonly plan: SolvePlan) {}

  async examine(unplayed: Unplayed, thread: SolverThread): Promise<Finding> {
    const { game, start } = unplayed;
    if (hasUnknownCards(start)) return this.estimate(unplayed, thread);
    return this.tell(await solveInThread(thread, game, start, this.plan.limits), game, () => start);
  }

  async examineNumbered(game: Game, numbers: readonly bigint[], thread: SolverThread): Promise<Finding[]> {
    const answers = await solveDealsInThread(thread, game, numbers, this.plan.limits);
    return answers.map((answer, index) => this.tell(answer, game, () => game.deal(itemAt(numbers, index))));
  }

  /** Only a win that is written out needs the cards. */
  private tell(answer: Answer, game: Game, start: () => Position): Finding {
    const { plan } = this;
    const { verdict, positions, failure } = answer;
    this.counts[verdict]++;
    const ms = rounded(answer.ms, 2);
    const moves =
      verdict === 'winnable' && plan.limits.shorten
        ? lineText(game, start(), answer.moves, plan.choices)
        : undefined;
    const shortest = answer.shortest || undefined;
    const length = moves
      ? ` in ${counted(moves.length, 'move')}${shortest ? ', the fewest possible' : ''}`
      : '';
    const line = `${verdict}${length} (${counted(positions, 'position')}, ${ms} ms)`;
    const words = [line, ...(plan.count === 1n ? (moves ?? []) : [])].join('\n');
    return { words, fields: { verdict, moves, shortest, positions, ms }, failure };
  }

  private async estimate({ game, start }: Unplayed, thread: SolverThread): Promise<Finding> {
    this.counts.unknown++;
    const canAdvise = cardsToName(game, start).length === 0;
    const advice = canAdvise ? await adviseInThread(thread, game, Knowledge.of(start)) : undefined;
    const chance = advice?.ok ? advice.value.chance : undefined;
    const estimate =
      chance === undefined ? 'Even face-up cards are unknown.' : `The coach's chance: ${percent(chance)}`;
    return {
      words: `unknown, as the solver needs every card. ${estimate}`,
      fields: { verdict: 'unknown', chance: chance && rounded(chance, 4), positions: 0, ms: 0 },
      failure: advice?.ok === false ? advice.reason : undefined,
    };
  }

  summary(): string | undefined {
    const { winnable, unwinnable, unknown } = this.counts;
    const total = winnable + unwinnable + unknown;
    if (total <= 1) return undefined;
    return [
      `${counted(total, 'deal')}: ${winnable} winnable, ${unwinnable} unwinnable, ${unknown} unknown.`,
      `Winnable: ${rateWithInterval(winnable, total, unknown)}.`,
    ].join('\n');
  }
}

export class FairPlayer implements Examiner {
  private readonly counts = { won: 0, lost: 0, unplayed: 0 };
  private balance: number | undefined;

  constructor(private readonly plan: SolvePlan) {}

  async examine(unplayed: Unplayed, thread: SolverThread): Promise<Finding> {
    const { game, start } = unplayed;
    const played = await thread.run(PLAY_FAIRLY_JOB, {
      snapshot: takeSnapshot(game, start),
      settings: this.plan.choices,
    });
    const unplayable = { won: false, moves: [], chances: [], score: start.score, ms: 0 };
    const { won, moves, chances, score, ms } = played.ok ? played.value : unplayable;
    this.counts[!played.ok ? 'unplayed' : won ? 'won' : 'lost']++;
    const balance = game.scoreKind === 'money' ? score : undefined;
    if (balance !== undefined) this.balance = (this.balance ?? 0) + balance;
    const failure = played.ok ? undefined : played.reason;
    const figures = [
      ...(chances[0] === undefined ? [] : [`chance ${percent(chances[0])}`]),
      ...(balance === undefined ? [] : [`balance ${balance}`]),
      `${Math.round(ms)} ms`,
    ];
    const line = `${won ? 'won in' : 'lost after'} ${counted(moves.length, 'move')} (${figures.join(', ')})`;
    const shown = chances.map((chance) => rounded(chance, 4));
    return {
      fields: { won, moves, chances: shown, balance, ms: rounded(ms, 2) },
      words: [line, ...(this.plan.count === 1n && this.plan.limits.shorten ? moves : [])].join('\n'),
      failure,
    };
  }

  examineNumbered(game: Game, numbers: readonly bigint[], thread: SolverThread): Promise<Finding[]> {
    return Promise.all(numbers.map((number) => this.examine(numberedDeal(game, number), thread)));
  }

  summary(): string {
    const { won, lost, unplayed } = this.counts;
    const total = won + lost + unplayed;
    return [
      `${counted(total, 'deal')}: ${won} won, ${lost} lost${unplayed > 0 ? `, ${unplayed} not played` : ''}.`,
      `Won: ${rateWithInterval(won, total, unplayed)}.`,
      ...(this.balance === undefined ? [] : [`Mean balance: ${(this.balance / total).toFixed(1)}`]),
    ].join('\n');
  }
}
