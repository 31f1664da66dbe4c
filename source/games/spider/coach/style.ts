import { upTo } from '../../../basics/lists.js';
import { Network, readWeights, type StoredWeights } from '../../../search/network.js';
import { type Weights, weightsOf } from '../solver/weights.js';
import type { Player } from './chooser.js';
import { INPUTS_ON } from './inputs.js';
import LEARNT from './weights.json' with { type: 'json' };

/** What `npm run tune:spider` learns for a number of suits. */
export type Learnt = {
  /** The weights half way through the deck, and what each row more adds to them. */
  readonly score: readonly Weights[];
  readonly network: StoredWeights;
  readonly fit: readonly number[];
};

const ROWS = 5;

export const weightsByRows = ([middle, perRow]: readonly Weights[]): Weights[] =>
  upTo(ROWS + 1).map((rows) =>
    weightsOf((name) => Math.round((middle?.[name] ?? 0) + (perRow?.[name] ?? 0) * (rows - ROWS / 2))),
  );

/** More suits make for longer ways round, which take a broader search to find. */
const BREADTHS: Record<number, number> = { 1: 800, 2: 600, 4: 1500 };

export const styleFor = (suits: number): Omit<Player, 'weights' | 'network' | 'fit'> => ({
  moveCost: 4,
  breadth: BREADTHS[suits]!,
  lastBreadth: 20_000,
});

export function playerFor(suits: number): Player {
  const { score, network, fit } = (LEARNT as Record<number, Learnt>)[suits]!;
  return {
    ...styleFor(suits),
    fit,
    weights: weightsByRows(score),
    network: new Network(readWeights(network), INPUTS_ON),
  };
}
