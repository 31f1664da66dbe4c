import { expect, test } from 'vitest';
import { Learner } from '../../scripts/coach/learner.js';
import { upTo } from '../../source/basics/lists.js';
import { microsoftDice } from '../../source/basics/random.js';
import { Network, readWeights } from '../../source/search/network.js';
import { waysToShow } from '../../source/search/samples.js';

const CASES = [
  [[1, 3, 1, 3], 0.9],
  [[1, 4, 1, 4], 0.2],
  [[2, 3, 2, 3], 0.2],
  [[2, 4, 2, 4], 0.9],
].map(([inputs, target]) => ({ inputs: Int16Array.from(inputs), target }));

function taught() {
  const learner = new Learner(5, 4, microsoftDice(1));
  for (const lesson of upTo(8000)) {
    const { inputs, target } = CASES[lesson % CASES.length];
    learner.learn(inputs, [target, 1 - target], 0.05);
  }
  return learner.stored;
}

test('a network learns what no sum of its inputs gives, keeps it when stored, and learns it alike each time', () => {
  const network = new Network(readWeights(taught()), 4);
  for (const { inputs, target } of CASES) expect(network.run(inputs)[0]).toBeCloseTo(target, 1);
  expect(taught()).toEqual(taught());
});

test('what a network ran before leaves no trace', () => {
  const weights = readWeights(taught());
  const used = new Network(weights, 4);
  for (const { inputs } of [...CASES, ...CASES.toReversed()]) {
    expect(used.run(inputs)).toEqual(new Network(weights, 4).run(inputs));
  }
});

test('few cards show in all their orders, and many once in each place', () => {
  expect(new Set(waysToShow(upTo(4), 3).map(String)).size).toBe(24);
  const ways = waysToShow(upTo(20), 3);
  for (const place of upTo(3)) expect(ways.map((way) => way[place]).sort((a, b) => a - b)).toEqual(upTo(20));
});
