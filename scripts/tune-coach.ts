/*
 * Learns what is in the weights.json of Klondike's coach: for each style a network, and then the fit of its chance.
 * It is seeded, and writes the same file on every machine. `npm run tune -- draw1 draw3` learns only those styles,
 * and `--fit` keeps their networks.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { itemAt, upTo } from '../source/basics/lists.js';
import type { Choices } from '../source/engine/option.js';
import type { Learnt, StyleName } from '../source/games/klondike/coach/style.js';
import { UNLIMITED_RECYCLES } from '../source/games/klondike/solver/pack.js';
import { fitChance } from './coach/fit.js';
import { type Course, learnByPlaying } from './coach/self-play.js';

const FILE = 'source/games/klondike/coach/weights.json';

const FIRST_DEAL = 400_001;
const FREE = [UNLIMITED_RECYCLES];
const WITH_FEW_PASSES = { progress: 0.4, take: 0, turn: 0, draw: 0 };

const NARROW = { plans: 12, states: 40, mostStates: 200 };

const COURSES: Record<StyleName, Course> = {
  draw1: {
    draw: 1,
    recycles: FREE,
    games: 160_000,
    taste: { progress: 0.02, take: 0.005, turn: 0.005, draw: 0.0005 },
    breadth: NARROW,
  },
  draw3: {
    draw: 3,
    recycles: FREE,
    games: 240_000,
    taste: { progress: 0.02, take: 0.004, turn: 0.002, draw: 0.004 },
    // The next card is often far off, and a game that is given up for that teaches a false loss.
    breadth: { plans: 16, states: 64, mostStates: 2000 },
  },
  draw1FewPasses: {
    draw: 1,
    recycles: [0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 4],
    games: 60_000,
    taste: WITH_FEW_PASSES,
    breadth: NARROW,
  },
  draw3FewPasses: {
    draw: 3,
    recycles: [2, 2, 0, 2, 1, 2, 3, 2, 4],
    games: 25_000,
    taste: WITH_FEW_PASSES,
    breadth: NARROW,
  },
};

const limited = (draw: string, limits: readonly string[]): Choices[] =>
  limits.map((passes) => ({ draw, passes }));

const FITS: Record<StyleName, { readonly rules: readonly Choices[]; readonly deals: number }> = {
  draw1: { rules: [{ draw: '1' }], deals: 2600 },
  draw3: { rules: [{ draw: '3' }], deals: 1200 },
  draw1FewPasses: { rules: limited('1', ['1', '2', '1', '3']), deals: 240 },
  draw3FewPasses: { rules: limited('3', ['3', '3', '2', '3', '4']), deals: 150 },
};

function store(name: StyleName, learnt: Partial<Learnt>): void {
  const all = JSON.parse(readFileSync(FILE, 'utf8')) as Record<StyleName, Learnt>;
  writeFileSync(FILE, `${JSON.stringify({ ...all, [name]: { ...all[name], ...learnt } })}\n`);
}

const { values, positionals } = parseArgs({ options: { fit: { type: 'boolean' } }, allowPositionals: true });
const STYLES = Object.keys(COURSES) as StyleName[];
const unknown = positionals.find((name) => !(name in COURSES));
if (unknown) throw new Error(`There is no style "${unknown}". They are: ${STYLES.join(', ')}.`);
const names = STYLES.filter((name) => positionals.length === 0 || positionals.includes(name));

for (const name of values.fit ? [] : names) {
  const report = (games: number, shareWon: number): void =>
    console.log(`${name}: ${games} games, ${(100 * shareWon).toFixed(1)}% won lately`);
  store(name, learnByPlaying(COURSES[name], report));
}

// The coach reads the file as it is imported, so that must wait until the networks are in it.
const { recordGame } = await import('./coach/records.js');
for (const name of names) {
  const { rules, deals } = FITS[name];
  const fit = fitChance(
    upTo(deals).map((index) => recordGame(itemAt(rules, index % rules.length), FIRST_DEAL + index, name)),
  );
  console.log(`${name}: the chance's fit is ${fit.join(', ')}`);
  store(name, { fit });
}
