/*
 * Learns what is in the weights.json of Spider's coach: for each number of suits the weights of the score, and then
 * the network and the fit of the chance. It is seeded, and writes the same file on every machine.
 * `npm run tune:spider -- 2 4` learns only those, and `--chance` keeps their scores.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { upTo } from '../source/basics/lists.js';
import { microsoftDice } from '../source/basics/random.js';
import { Chooser, NO_FIT, type Player } from '../source/games/spider/coach/chooser.js';
import { INPUT_COUNT, INPUTS_ON } from '../source/games/spider/coach/inputs.js';
import { playOut } from '../source/games/spider/coach/play-out.js';
import { type Learnt, styleFor, weightsByRows } from '../source/games/spider/coach/style.js';
import { type Weights, weightsOf } from '../source/games/spider/solver/weights.js';
import { Network, readWeights } from '../source/search/network.js';
import { fitChance } from './coach/fit.js';
import { Learner } from './coach/learner.js';
import { shuffledTable } from './spider/deals.js';
import { evolve } from './spider/evolve.js';
import { recordGames } from './spider/records.js';
import { learnByPlaying, progressOf } from './spider/self-play.js';
import { FOR_FEW_SUITS, FOR_FOUR_SUITS } from './spider/start.js';

const FILE = 'source/games/spider/coach/weights.json';

type Evolution = { readonly breadth: number; readonly rounds: number; readonly rate: number };

type Practice = { readonly breadth: number; readonly games: number };

type Plan = {
  readonly start: Weights;
  /** Without it, the score stays as it starts. */
  readonly evolution?: Evolution;
  readonly network: Practice;
  readonly gamesForFit: number;
};

/** Narrow searches make for many cheap games. The fit's games are played as the coach plays. */
const PLANS: Record<string, Plan> = {
  1: {
    start: FOR_FEW_SUITS,
    evolution: { breadth: 50, rounds: 70, rate: 6 },
    network: { breadth: 30, games: 4000 },
    // Losses are rare, so it takes many games.
    gamesForFit: 1200,
  },
  2: { start: FOR_FEW_SUITS, network: { breadth: 60, games: 3000 }, gamesForFit: 400 },
  4: { start: FOR_FOUR_SUITS, network: { breadth: 200, games: 2500 }, gamesForFit: 350 },
};

const LAST_BREADTH = 1500;
/** What a row adds to a weight is varied less than the weight. */
const REACHES = [0.8, 0.35];
/** One game in so many of the network's has the relaxed rule. */
const RELAXED = 8;

const read = (): Record<string, Learnt> => JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, Learnt>;

const inPercent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function learnScore(suits: number, start: Weights, { breadth, rounds, rate }: Evolution): Learnt['score'] {
  const roll = microsoftDice(suits);
  const { network } = new Learner(INPUT_COUNT, INPUTS_ON, roll);
  const player: Player = {
    ...styleFor(suits),
    breadth,
    lastBreadth: LAST_BREADTH,
    fit: NO_FIT,
    network,
    weights: [],
  };
  const chooser = new Chooser(player);
  const sets = evolve(
    [start, weightsOf(() => 0)],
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

function learnChance(suits: number, plan: Plan, score: Learnt['score']): Omit<Learnt, 'score'> {
  const roll = microsoftDice(100 + suits);
  const learner = new Learner(INPUT_COUNT, INPUTS_ON, roll);
  const player = { ...styleFor(suits), lastBreadth: LAST_BREADTH, weights: weightsByRows(score) };
  learnByPlaying(
    learner,
    {
      games: plan.network.games,
      player: { ...player, breadth: plan.network.breadth },
      deal: () => shuffledTable(suits, roll, roll(RELAXED) === 0),
    },
    roll,
    (shareWon) => console.log(`${suits}: ${inPercent(shareWon)} won lately`),
  );
  const network = learner.stored;
  const tables = upTo(plan.gamesForFit).map(() => shuffledTable(suits, roll));
  const fit = fitChance(
    recordGames(
      { ...player, ...styleFor(suits), network: new Network(readWeights(network), INPUTS_ON) },
      tables,
    ),
  );
  console.log(`${suits}: the chance's fit is ${fit.join(', ')}`);
  return { network, fit };
}

const { values, positionals } = parseArgs({
  options: { chance: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in PLANS));
if (unknown) throw new Error(`Spider has 1, 2 or 4 suits, not "${unknown}".`);

for (const [suits, plan] of Object.entries(PLANS)) {
  if (positionals.length > 0 && !positionals.includes(suits)) continue;
  const { start, evolution } = plan;
  const evolved = (how: Evolution): Learnt['score'] =>
    values.chance ? read()[suits]!.score : learnScore(Number(suits), start, how);
  const score = evolution ? evolved(evolution) : [start];
  const learnt = { score, ...learnChance(Number(suits), plan, score) };
  writeFileSync(FILE, `${JSON.stringify({ ...read(), [suits]: learnt })}\n`);
}
