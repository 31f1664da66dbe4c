import { writeFileSync } from 'node:fs';
import { groupedBy, itemAt, mean, upTo } from '../../source/basics/lists.js';
import { type Dice, microsoftDice, shuffled } from '../../source/basics/random.js';
import { unwrap } from '../../source/basics/result.js';
import type { Game } from '../../source/engine/game.js';
import { type Knowledge, unnamedCards, withUnknownCardsAs } from '../../source/engine/knowledge.js';
import { legalMoves } from '../../source/engine/legal-moves.js';
import type { Move } from '../../source/engine/move.js';
import type { Choices } from '../../source/engine/option.js';
import type { Position } from '../../source/engine/position.js';
import { atMostPositions, type Verdict } from '../../source/engine/solution.js';
import { writeResult } from '../../source/features/records/result-line.js';
import { judge } from '../../source/features/review/judge-job.js';
import { klondike } from '../../source/games/klondike/index.js';
import {
  isWon,
  knowledgeOf,
  movesOf,
  newMatch,
  numberedDeal,
  perform,
  positionOf,
} from '../../source/match/match.js';
import { lineText } from '../../source/notation/move-text.js';
import { coachFor } from '../../source/search/solver-coach.js';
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

const PLANTED = 100;
const SAMPLED_DEALS = 48;
const LEAST_LOSS = 0.3;
const BLUNDER_RULES: readonly Choices[] = [{ draw: '3' }, { draw: '3', passes: '3' }, { passes: '2' }];
const MOST_IN_A_GAME = 3;
/** Earlier in a game, a move that costs so much is too rare to look for. */
const MOST_UNSEEN = 12;

/** A 150-move game of the coach's, with every fourth move made at random instead. */
function carelessGame(game: Game, deal: number): string[] {
  const [coach, roll] = [coachFor(game), microsoftDice(deal)];
  let match = newMatch('', numberedDeal(game, BigInt(deal)));
  for (let count = 1; count <= 150 && !isWon(match); count++) {
    const legal = legalMoves(game, positionOf(match));
    const [advised] = count % 4 === 0 ? [] : coach.nextMoves(knowledgeOf(match));
    match = unwrap(perform(match, { name: 'move', moves: [advised ?? itemAt(legal, roll(legal.length))] }));
  }
  return lineText(game, match.start, movesOf(match));
}

export async function review(): Promise<Rows> {
  return repeat(2, async (index) => {
    const draw = `${2 * index + 1}`;
    const times = await repeat(5, (deal) => {
      const file = `${freshHome()}/game`;
      runProgram(
        `--deal ${deal + 1} --draw ${draw}`,
        [...carelessGame(klondike.withRules({ draw }), deal + 1), `save ${file}`].join('\n'),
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

/**
 * A blunder is planted without asking the judge: it is a move, in a game that was going well, after which the exact
 * solver wins at least 30 points fewer of the ways in which the unseen cards could lie.
 */
export function blunders(): Rows {
  const marks: Array<string | null> = [];
  for (let deal = 1; marks.length < PLANTED; deal++) {
    const game = klondike.withRules(itemAt(BLUNDER_RULES, deal % BLUNDER_RULES.length));
    const [coach, roll] = [coachFor(game), microsoftDice(deal)];
    const unplayed = numberedDeal(game, BigInt(deal));
    const { moves } = game.solve(unplayed.start, { ...atMostPositions(1000), shorten: true });
    const match = unwrap(perform(newMatch('', unplayed), { name: 'run', moves }));
    const most = Math.min(PLANTED, marks.length + MOST_IN_A_GAME);
    for (const [index, own] of moves.entries()) {
      const knowledge = knowledgeOf(match, index);
      const unseen = unnamedCards(knowledge.position).length;
      const blunder =
        unseen > 0 && unseen <= MOST_UNSEEN && marks.length < most && blunderIn(game, knowledge, own, roll);
      if (blunder) marks.push(judge(game, coach, knowledge, blunder).mark);
    }
  }
  return [...groupedBy(marks, (mark) => mark ?? 'no mark')].map(([mark, own]) => [
    mark,
    `${own.length} of ${PLANTED}`,
  ]);
}

function blunderIn(game: Game, { position }: Knowledge, own: Move, roll: Dice): Move | undefined {
  const sample = (): Position =>
    withUnknownCardsAs(position, shuffled(unnamedCards(position), roll).reverse());
  const verdict = (start: Position, move: Move): Verdict =>
    game.solve(unwrap(game.play(start, move)).position, { ...atMostPositions(200), shorten: false }).verdict;
  const beats = (start: Position, one: Move, other: Move): number =>
    Number(verdict(start, other) === 'unwinnable' && verdict(start, one) === 'winnable');
  const loss = (move: Move, count: number): number =>
    mean(
      upTo(count)
        .map(sample)
        .map((start) => beats(start, own, move) - beats(start, move, own)),
    );
  // Each look is on fresh deals, so that luck in the first does not plant a sound move.
  const glance = sample();
  return legalMoves(game, position).find(
    (move) =>
      beats(glance, own, move) > 0 && loss(move, 6) >= LEAST_LOSS && loss(move, SAMPLED_DEALS) >= LEAST_LOSS,
  );
}
