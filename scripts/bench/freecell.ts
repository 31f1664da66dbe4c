import { spawnSync } from 'node:child_process';
import { solve, type Solved } from './solver.js';
import { inMs, median, ratio, type Rows, timed } from './tools.js';
const DEALS = 32_000;
const PEER = 'freecell-solver-range-parallel-solve';

export async function freecellSolver(): Promise<Rows> {
  let all: Solved[] = [];
  let hasPeer = false;
  const peerMs = await timed(
    () => (hasPeer = spawnSync(PEER, ['1', `${DEALS}`, `${DEALS}`, '-l', 'lg']).status === 0),
  );
  const ms = await timed(() => (all = solve(`freecell --deal 1-${DEALS} --verdict-only`)));
  const unwon = all
    .filter(({ verdict }) => verdict !== 'winnable')
    .map(({ deal, verdict }) => `${deal} ${verdict}`);
  const wins = solve('freecell --deal 1-1000').flatMap(({ moves }) => moves?.length ?? []);
  const cramped = solve('freecell --cells 2 --deal 1-300 --verdict-only --limit 5');
  const decided = cramped.filter(({ verdict }) => verdict !== 'unknown');
  return [
    [`Deals 1-${DEALS}, whole run`, inMs(ms), `not won: ${unwon.join(', ')}`],
    ['fc-solve -l lg', ...(hasPeer ? [inMs(peerMs), `ours is ${ratio(ms, peerMs)}`] : ['not installed'])],
    ['Median win, deals 1-1000', `${median(wins)}`],
    [
      'Two cells, deals 1-300',
      `${decided.length} decided in 5 s`,
      `${decided.filter(({ verdict }) => verdict === 'winnable').length} winnable`,
    ],
    ...['--cells 0 --deal 5814', '--cells 1 --deal 5009'].flatMap((flags) =>
      solve(`freecell ${flags} --verdict-only`).map((solved) => [flags, solved.verdict, inMs(solved.ms)]),
    ),
  ];
}
