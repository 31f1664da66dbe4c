import { groupedBy, itemAt, mean } from '../../source/basics/lists.js';
import { rateWithInterval } from '../../source/basics/rates.js';
import { LEVELS } from '../../source/engine/level.js';
import { inGame, inMs, jsonLines, median, quantile, repeat, type Rows, timed, usageOf } from './tools.js';
type Played = { won: boolean; moves: string[]; chances: number[]; balance?: number; ms: number };

/** No cost was tuned on these deals. */
const RULE_SETS = [
  ['--draw 1', 600_001, 2000],
  ['--draw 3', 400_001, 2000],
  ['--draw 1 --passes 1', 500_001, 500],
  ['--draw 3 --passes 3', 500_001, 300],
  ['--draw 1 --scoring vegas', 500_001, 200],
  ['--draw 3 --scoring vegas', 500_001, 150],
] as const;

/** For each fifth of the range of chances, the chance given and the share of games won, before every move. */
function fifths(games: readonly Played[]): string {
  const moments = games.flatMap(({ won, chances }) =>
    chances.map((chance) => ({ chance, won: Number(won) })),
  );
  const groups = [...groupedBy(moments, ({ chance }) => Math.min(4, Math.floor(5 * chance)))].sort(
    ([a], [b]) => a - b,
  );
  const points = (values: number[]): string => (100 * mean(values)).toFixed(0);
  return groups
    .map(([, own]) => `${points(own.map(({ chance }) => chance))}/${points(own.map(({ won }) => won))}`)
    .join(' ');
}

export const coach = (): Rows => [
  ['', 'Deals', 'Won', 'Median win', 'Mean time', 'Mean balance', 'Chance/won, by fifths'],
  ...RULE_SETS.map(([flags, first, count]) => {
    const games = jsonLines<Played>(`solve --fair ${flags} --deal ${first}-${first + count - 1} --json`);
    const wins = games.filter(({ won }) => won);
    const balances = games.flatMap(({ balance }) => balance ?? []);
    return [
      flags,
      `${count}`,
      rateWithInterval(wins.length, count),
      `${median(wins.map(({ moves }) => moves.length))}`,
      inMs(mean(games.map(({ ms }) => ms))),
      balances.length > 0 ? mean(balances).toFixed(1) : '-',
      fifths(games),
    ];
  }),
];

const ADVISED_GAMES = 4;
const MOVES_ADVISED = 40;

/** Follows the advice in the full screen, asking again straight after each move. */
export async function advice(): Promise<Rows> {
  const games = ['klondike', 'klondike --draw 3', 'klondike --hints peek', 'fifteen', 'freecell'];
  const rows = await repeat(games.length, async (index) => {
    const game = itemAt(games, index);
    const runs = await repeat(ADVISED_GAMES, (deal) =>
      inGame(`${game} --deal ${deal + 1} --no-animation`, async (terminal) => {
        const times: number[] = [];
        for (let keys = '!'; times.length < MOVES_ADVISED; keys = '!!') {
          const [before] = /Moves \d+ /.exec(terminal.text) ?? [];
          const answered = new RegExp(
            `^${keys === '!' ? '' : `(?![^]*${before})`}[^]*(! play it|No card|No win|You won|No useful)`,
          );
          terminal.send(keys);
          times.push(await timed(() => terminal.until(answered)));
          if (!terminal.text.includes('! play it')) break;
        }
        return { times, megabytes: usageOf(terminal).megabytes };
      }),
    );
    const times = runs.flatMap((run) => run.times);
    return [
      game,
      inMs(median(runs.map((run) => itemAt(run.times, 0)))),
      inMs(median(times)),
      inMs(quantile(times, 0.95)),
      `${Math.round(Math.max(...runs.map(({ megabytes }) => megabytes)))} MB`,
    ];
  });
  return [['Advice', 'At the deal', 'Median', 'p95', 'Most memory'], ...rows];
}

/** From the start of the program to the first frame. */
export async function levels(): Promise<Rows> {
  const games = ['klondike', 'klondike --draw 3', 'fifteen', 'freecell'];
  const rows = await repeat(games.length, async (index) => {
    const firstDeal = async (level: number): Promise<string> =>
      inMs(
        median(
          await repeat(7, () =>
            inGame(`${games[index]} --level ${LEVELS[level]}`, (_, firstFrame) => firstFrame),
          ),
        ),
      );
    return [itemAt(games, index), ...(await repeat(LEVELS.length, firstDeal))];
  });
  return [['First deal, median', ...LEVELS], ...rows];
}
