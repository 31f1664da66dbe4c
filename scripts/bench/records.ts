import { writeFileSync } from 'node:fs';
import { upTo } from '../../source/basics/lists.js';
import type { Game } from '../../source/engine/game.js';
import { writeResult } from '../../source/features/records/result-line.js';
import { klondike } from '../../source/games/klondike/index.js';
import { movesOf } from '../../source/match/match.js';
import { lineText } from '../../source/notation/move-text.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { carelessGame } from './careless-play.js';
import { freshHome, inGame, inMs, median, repeat, type Rows, runProgram, timed } from './tools.js';

const GAMES_STORED = 100_000;

/** A home with two results for each game, as play leaves them. */
export function homeWithGames(count: number): string {
  const home = freshHome();
  const { rules } = klondike.withRules({});
  const lines = upTo(count).flatMap((index) =>
    (['playing', index % 3 === 0 ? 'won' : 'lost'] as const).map((outcome) =>
      writeResult({
        id: `${index.toString(36)}-0123456789`,
        game: 'klondike',
        rules,
        outcome,
        moves: 120,
        elapsedMs: 200_000,
        score: 600,
        help: [],
        deal: `${index + 1}`,
        date: new Date(1e12 + index * 1e6).toISOString(),
        number: index + 1,
        highest: index + 1,
      }),
    ),
  );
  writeFileSync(`${home}/results.jsonl`, lines.join(''));
  return home;
}

export async function history(): Promise<Rows> {
  const home = homeWithGames(GAMES_STORED);
  const opening = async (command: string, shown: string): Promise<string> => {
    const times = await repeat(3, () =>
      inGame(
        '--deal 1',
        (terminal) => timed(() => (terminal.send(`${command}\r`), terminal.until(shown))),
        home,
      ),
    );
    return inMs(median(times));
  };
  return [
    [`history, with ${GAMES_STORED} games`, await opening('history', 'Outcome')],
    ['stats', await opening('stats', 'Played')],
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
