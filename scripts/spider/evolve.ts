import { itemAt, mean, sum, upTo } from '../../source/basics/lists.js';
import type { Dice } from '../../source/basics/random.js';
import type { Table } from '../../source/games/spider/solver/table.js';
import { type Weights, weightsOf } from '../../source/games/spider/solver/weights.js';

export type Trial = {
  readonly rounds: number;
  readonly rate: number;
  /** For each set of weights, how much it is varied, as a share of SPREADS. */
  readonly reaches: readonly number[];
  deal(): Table;
  /** From 0 to 1. */
  success(sets: readonly Weights[], table: Table): number;
};

const PAIRS = 100;
/** How far each weight is varied. Only their ratios matter, so one of them stays as it is. */
const SPREADS: Weights = {
  gap: 45,
  card: 15,
  faceDown: 0,
  faceDownSquared: 6,
  anyFaceDown: 45,
  unseen: 40,
  onOtherSuit: 28,
  rankOnOtherSuit: 5,
  onHigher: 28,
  onLower: 28,
  rankOutOfOrder: 5,
  rankOnTable: 6,
  kingOnCard: 40,
  kingOnTable: 40,
  aceOnTop: 25,
  run: 1.5,
  inKingsRun: 8,
  soleRunOnCards: 25,
  soleRunOnTable: 25,
  inOrder: 25,
  overFaceDown: 15,
  nearGap: 100,
  move: 30,
};
const LOTS = 2000;

/** An evolution strategy: it tries a random change and its opposite on the same deal, and leans to the better. */
export function evolve(
  start: readonly Weights[],
  trial: Trial,
  roll: Dice,
  report: (success: number) => void,
): readonly Weights[] {
  const deviate = (): number => Math.sqrt(3) * ((2 * roll(LOTS + 1)) / LOTS - 1);
  let centre = start;
  for (let round = 0; round < trial.rounds; round++) {
    const moved = (by: (set: number, name: keyof Weights) => number): Weights[] =>
      centre.map((weights, set) => weightsOf((name) => weights[name] + by(set, name)));
    const pairs = upTo(PAIRS).map(() => {
      const change = trial.reaches.map((reach) => weightsOf((name) => reach * SPREADS[name] * deviate()));
      const table = trial.deal();
      const tried = (sign: number): number =>
        trial.success(
          moved((set, name) => sign * itemAt(change, set)[name]),
          table,
        );
      return { change, ahead: tried(1), behind: tried(-1) };
    });
    const rate = (trial.rate * (1 - round / trial.rounds)) / PAIRS;
    centre = moved(
      (set, name) =>
        rate * sum(pairs.map(({ change, ahead, behind }) => (ahead - behind) * itemAt(change, set)[name])),
    );
    report(mean(pairs.flatMap(({ ahead, behind }) => [ahead, behind])));
  }
  return centre;
}
