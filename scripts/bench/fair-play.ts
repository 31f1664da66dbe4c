import { itemAt, mean, sum } from '../../source/basics/lists.js';
import { microsoftDice } from '../../source/basics/random.js';
import { rateWithInterval } from '../../source/basics/rates.js';
import { unwrap } from '../../source/basics/result.js';
import { Knowledge, NO_MEMORY } from '../../source/engine/knowledge.js';
import type { Choices } from '../../source/engine/option.js';
import { quickVerdict } from '../../source/features/deals/winnable-finder.js';
import { klondike } from '../../source/games/klondike/index.js';
import { deal } from '../../source/library.js';
import { numberedDeal } from '../../source/match/match.js';
import { playFairly } from '../../source/search/fair-play.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { fifths, forecastsOf, LEAST_JUMP, movement, points, replayedForecasts } from './chances.js';
import { inMs, median, type Rows, runProgram } from './tools.js';

type Played = {
  deal: string;
  won: boolean;
  moves: string[];
  chances: number[];
  balance?: number;
};

/** The coach's networks and fits were not learnt from the deals from these on. */
const FIRST_DEAL = 700_401;
const FIRST_WITH_FEW_PASSES = 500_001;

const flagsOf = (rules: Choices): string =>
  Object.entries(rules)
    .map(([name, value]) => `--${name} ${value}`)
    .join(' ');

/** A jump is a change of the chance across a move that showed no new card. */
function replayed(
  { deal: number, moves, chances }: Played,
  rules: Choices,
): { jumps: number; recycles: number } {
  let game = deal({ number, rules });
  const counts = { jumps: 0, recycles: 0 };
  for (const [index, move] of moves.entries()) {
    game = unwrap(game.play(move));
    const kinds = game.events().map(({ kind }) => kind);
    const isNews = kinds.includes('turned') || (kinds.includes('drew') && counts.recycles === 0);
    const change = (chances[index + 1] ?? NaN) - itemAt(chances, index);
    if (!isNews && Math.abs(change) > LEAST_JUMP) counts.jumps++;
    if (kinds.includes('recycled')) counts.recycles++;
  }
  return counts;
}

const PRINT_CPU_TIME = `data:text/javascript,import{isMainThread as m}from'node:worker_threads';m&&process.on('exit',()=>console.log(process.cpuUsage().user/1000))`;

/** The times that the program prints are by the clock, and so grow with other work on the machine. */
function playDeals(rules: Choices, first: number, count: number): { played: Played[]; cpuMs: number } {
  const flags = `solve --fair ${flagsOf(rules)} --deal ${first}-${first + count - 1} --json`;
  const lines = runProgram(flags, '', ['--import', PRINT_CPU_TIME]).trim().split('\n');
  return { cpuMs: Number(lines.pop()), played: lines.map((line) => JSON.parse(line) as Played) };
}

const LOW_CHANCES = { below: 0.2, times: 2 };

function lowestFifthReplayed(rules: Choices, played: readonly Played[]): string {
  const game = klondike.withRules(rules);
  const roll = microsoftDice(1);
  const games = played
    .filter(({ chances }) => chances.some((chance) => chance < LOW_CHANCES.below))
    .map(({ deal: number }) => replayedForecasts(game, game.deal(BigInt(number)), LOW_CHANCES, roll));
  return itemAt(fifths(games).split(' '), 0);
}

/** `withReplays` is for rules under which few games ever have a low chance. */
type RuleSet = readonly [rules: Choices, deals: number, withReplays?: boolean];

const measured = (first: number, ruleSets: readonly RuleSet[]): Rows => [
  [
    '',
    'Deals',
    'Wins',
    'Won',
    'Median win',
    'Recycles',
    'CPU a game',
    'Mean balance',
    'Jumps',
    'Movement',
    'Chance/won, by fifths',
    'Lowest, replayed',
  ],
  ...ruleSets.map(([rules, count, withReplays]) => {
    const { played, cpuMs } = playDeals(rules, first, count);
    const games = played.map((game) => ({ ...game, ...replayed(game, rules) }));
    const wins = games.filter(({ won }) => won);
    const balances = games.flatMap(({ balance }) => balance ?? []);
    return [
      flagsOf(rules),
      `${count}`,
      `${wins.length}`,
      rateWithInterval(wins.length, count),
      `${median(wins.map(({ moves }) => moves.length))}`,
      `${median(wins.map(({ recycles }) => recycles))}`,
      inMs(cpuMs / count),
      balances.length > 0 ? mean(balances).toFixed(1) : '-',
      `${sum(games.map(({ jumps }) => jumps))}`,
      movement(games).toFixed(2),
      fifths(games.map(forecastsOf)),
      withReplays ? lowestFifthReplayed(rules, played) : '-',
    ];
  }),
];

export const coach = (): Rows =>
  measured(FIRST_DEAL, [
    [{ draw: '1' }, 2000, true],
    [{ draw: '3' }, 2000],
  ]);

export const passes = (): Rows =>
  measured(FIRST_WITH_FEW_PASSES, [
    [{ draw: '1', passes: '1' }, 500],
    [{ draw: '3', passes: '3' }, 300],
    [{ draw: '1', scoring: 'vegas' }, 160],
    [{ draw: '3', scoring: 'vegas' }, 150],
  ]);

/** So that other work on the machine does not change which deals pass. */
export const cpuMs = (): number => process.cpuUsage().user / 1000;

const DEALT = 300;
/** Each with its first deal. Vegas has later ones, as its factor was set on those from FIRST_DEAL. */
const DEALT_RULES: ReadonlyArray<readonly [Choices, number]> = [
  [{ draw: '1' }, FIRST_DEAL],
  [{ draw: '3' }, FIRST_DEAL],
  [{ scoring: 'vegas' }, 800_001],
];

/** On the deals that pass the dealer's own test, as its random ones do. */
export const dealt = (): Rows => [
  ['', 'Deals', 'Mean first chance', 'Won'],
  ...DEALT_RULES.map(([rules, first]) => {
    const game = klondike.withRules(rules);
    const player = coachFor(game);
    const games: Array<{ chance: number; won: number }> = [];
    for (let number = BigInt(first); games.length < DEALT; number++) {
      const unplayed = numberedDeal(game, number);
      if (quickVerdict(unplayed, cpuMs) !== 'winnable') continue;
      const { start } = unplayed;
      const chance = player.chance(Knowledge.of(start, NO_MEMORY, true));
      games.push({ chance, won: Number(playFairly(game, start, player).won) });
    }
    const shares = [games.map(({ chance }) => chance), games.map(({ won }) => won)];
    return [flagsOf(rules), `${DEALT}`, ...shares.map((each) => `${points(mean(each))}%`)];
  }),
];
