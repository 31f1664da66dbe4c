import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { upTo } from '../../source/basics/lists.js';
import { fingerprint } from '../../source/basics/text.js';
import type { Game } from '../../source/engine/game.js';
import { ACCURACY_FORMAT } from '../../source/features/archive/accuracy-log.js';
import { writeResult } from '../../source/features/records/result-line.js';
import { klondike } from '../../source/games/klondike/index.js';
import { movesOf } from '../../source/match/match.js';
import { lineText } from '../../source/notation/move-text.js';
import { coachFor } from '../../source/search/solver-coach.js';
import type { PseudoTerminal } from '../pseudo-terminal.js';
import { carelessGame } from './careless-play.js';
import { freshHome, inGame, inMs, median, repeat, type Rows, runProgram, timed } from './tools.js';

const GAMES_STORED = 100_000;

const idOf = (index: number): string => `${index.toString(36)}-0123456789`;

/** A home with two results and a note of accuracy for each game, as play leaves them. */
export function homeWithGames(count: number): string {
  const home = freshHome();
  const { rules } = klondike.withRules({});
  const lines = upTo(count).flatMap((index) =>
    (['playing', index % 3 === 0 ? 'won' : 'lost'] as const).map((outcome) =>
      writeResult({
        id: idOf(index),
        game: 'klondike',
        rules,
        outcome,
        moves: 120,
        elapsedMs: 200_000,
        score: 600,
        help: [],
        deal: `${index + 1}`,
        start: fingerprint(`${index}`),
        date: new Date(1e12 + index * 1e6).toISOString(),
        number: index + 1,
        highest: index + 1,
      }),
    ),
  );
  writeFileSync(`${home}/results.jsonl`, lines.join(''));
  const notes = upTo(count).map((index) =>
    ACCURACY_FORMAT.write({ id: idOf(index), moves: 120, accuracy: index % 101, blunders: index % 3 }),
  );
  writeFileSync(`${home}/accuracy.jsonl`, notes.join(''));
  return home;
}

/** Long enough for the results to be read between keys, and far shorter than any game. */
const THINKING_MS = 2000;

export async function history(): Promise<Rows> {
  const home = homeWithGames(GAMES_STORED);
  const summing = await timed(() => runProgram('stats', '', [], home));
  const command = median(await repeat(3, () => timed(() => runProgram('stats', '', [], home))));
  const waitFor = async (flags: string, keys: string, shown: string, pauseMs: number): Promise<string> => {
    const use = async (terminal: PseudoTerminal): Promise<number> => {
      await setTimeout(pauseMs);
      return timed(() => (terminal.send(keys), terminal.until(shown)));
    };
    return inMs(median(await repeat(9, () => inGame(flags, use, home))));
  };
  const row = async (name: string, keys: string, shown: string): Promise<string[]> => [
    name,
    await waitFor('--deal 1', keys, shown, THINKING_MS),
    await waitFor('--deal 1', keys, shown, 0),
  ];
  return [
    [`With ${GAMES_STORED} games`, 'after 2 s', 'at once'],
    await row('The result panel', 'd\rresign\r', 'You resigned'),
    await row('history', 'history\r', 'Outcome'),
    await row('stats', 'stats\r', 'Played'),
    ['The Vegas balance', '', await waitFor('--deal 1 --scoring vegas', '', 'Balance 0', 0)],
    ['solitaire stats, whole run', '', inMs(command)],
    ['The same with no summary yet', '', inMs(summing)],
  ];
}

/** Up to 150 moves of the coach's, a quarter of them made at random instead. */
function carelessCommands(game: Game, deal: number): string[] {
  const match = carelessGame(game, coachFor(game), deal, 0.25, 150);
  return lineText(game, match.start, movesOf(match));
}

export async function review(): Promise<Rows> {
  return repeat(2, async (index) => {
    const draw = `${2 * index + 1}`;
    const times = await repeat(5, (deal) => {
      const file = `${freshHome()}/game`;
      runProgram(
        `--deal ${deal + 1} --draw ${draw}`,
        [...carelessCommands(klondike.withRules({ draw }), deal + 1), `save ${file}`].join('\n'),
      );
      return timed(() => runProgram(`review --load ${file}`, '', [], freshHome()));
    });
    return [
      `Review of 150 moves, draw ${draw}`,
      `median ${inMs(median(times))}`,
      `most ${inMs(Math.max(...times))}`,
    ];
  });
}
