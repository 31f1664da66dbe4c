import { itemAt } from '../../source/basics/lists.js';
import { LEVELS } from '../../source/engine/level.js';
import { inGame, inMs, median, quantile, repeat, type Rows, timed, usageOf } from './tools.js';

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
  const games = [
    'klondike',
    'klondike --draw 3',
    'fifteen',
    'freecell',
    ...[1, 2, 4].map((suits) => `spider --suits ${suits}`),
    'pyramid',
    'tripeaks',
  ];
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
