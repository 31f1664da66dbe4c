/*
 * Learns what is in the weights.json of Spider's coach: for each number of suits the weights of the score, and then
 * the network. It is seeded, and writes the same file on every machine. `npm run tune:spider -- 2 4` learns only
 * those, `--score` keeps their networks, and `--network` keeps their scores.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { microsoftDice } from '../source/basics/random.js';
import { Chooser, type Player } from '../source/games/spider/coach/chooser.js';
import { INPUT_COUNT, INPUTS_ON } from '../source/games/spider/coach/inputs.js';
import { playOut } from '../source/games/spider/coach/play-out.js';
import { type Learnt, styleFor, weightsByRows } from '../source/games/spider/coach/style.js';
import { SOLVER_WEIGHTS, weightsOf } from '../source/games/spider/solver/weights.js';
import { Learner } from './coach/learner.js';
import { shuffledTable } from './spider/deals.js';
import { evolve } from './spider/evolve.js';
import { learnByPlaying, progressOf, type Term } from './spider/self-play.js';

const FILE = 'source/games/spider/coach/weights.json';

type Course = {
  readonly score: { readonly breadth: number; readonly rounds: number; readonly rate: number };
  readonly network: ReadonlyArray<Pick<Term, 'games' | 'rates' | 'foresight'> & { readonly breadth: number }>;
};

/** Narrow searches make for many cheap games. The last term, nearer the coach's own breadth, sets the chance's level. */
const COURSES: Record<string, Course> = {
  1: {
    score: { breadth: 50, rounds: 60, rate: 5 },
    network: [{ breadth: 30, games: 500, rates: [0.003, 0.001], foresight: 0.7 }],
  },
  2: {
    score: { breadth: 150, rounds: 55, rate: 4 },
    network: [{ breadth: 50, games: 500, rates: [0.003, 0.001], foresight: 0.7 }],
  },
  4: {
    score: { breadth: 300, rounds: 40, rate: 4 },
    network: [{ breadth: 100, games: 500, rates: [0.003, 0.001], foresight: 0.7 }],
  },
};

const LAST_BREADTH = 1500;
/** What a row adds to a weight is varied less than the weight. */
const REACHES = [0.8, 0.35];
/** One game in so many of the network's has the relaxed rule. */
const RELAXED = 8;

const read = (): Record<string, Learnt> => JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, Learnt>;

function store(suits: string, learnt: Partial<Learnt>): void {
  const all = read();
  writeFileSync(FILE, `${JSON.stringify({ ...all, [suits]: { ...all[suits], ...learnt } })}\n`);
}

const inPercent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function learnScore(suits: number, { breadth, rounds, rate }: Course['score']): Learnt['score'] {
  const roll = microsoftDice(suits);
  const { network } = new Learner(INPUT_COUNT, INPUTS_ON, roll);
  const player: Player = {
    ...styleFor(suits),
    breadth,
    lastBreadth: LAST_BREADTH,
    trust: 0,
    network,
    weights: [],
  };
  const chooser = new Chooser(player);
  const sets = evolve(
    [SOLVER_WEIGHTS, weightsOf(() => 0)],
    {
      rounds,
      rate,
      reaches: REACHES,
      deal: () => shuffledTable(suits, roll),
      success(tried, table) {
        chooser.player = { ...player, weights: weightsByRows(tried) };
        const progress = progressOf(playOut(table, (seen) => chooser.choose(seen)));
        return progress * progress;
      },
    },
    roll,
    (success) => console.log(`${suits}: success ${inPercent(success)}`),
  );
  return sets.map((weights) => weightsOf((name) => Number(weights[name].toFixed(1))));
}

function learnNetwork(suits: number, terms: Course['network'], score: Learnt['score']): Learnt['network'] {
  const roll = microsoftDice(100 + suits);
  const learner = new Learner(INPUT_COUNT, INPUTS_ON, roll);
  for (const { breadth, ...term } of terms) {
    const player = { ...styleFor(suits), breadth, lastBreadth: LAST_BREADTH, weights: weightsByRows(score) };
    learnByPlaying(
      learner,
      { ...term, player, deal: () => shuffledTable(suits, roll, roll(RELAXED) === 0) },
      roll,
      (shareWon) => console.log(`${suits}: ${inPercent(shareWon)} won lately, at a breadth of ${breadth}`),
    );
  }
  return learner.stored;
}

const { values, positionals } = parseArgs({
  options: { score: { type: 'boolean' }, network: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in COURSES));
if (unknown) throw new Error(`Spider has 1, 2 or 4 suits, not "${unknown}".`);

for (const [suits, course] of Object.entries(COURSES)) {
  if (positionals.length > 0 && !positionals.includes(suits)) continue;
  if (!values.network) store(suits, { score: learnScore(Number(suits), course.score) });
  if (!values.score)
    store(suits, { network: learnNetwork(Number(suits), course.network, read()[suits]!.score) });
}
