import { writeFileSync } from 'node:fs';
import { groupedBy, itemAt, mean, upTo } from '../../source/basics/lists.js';
import { type Dice, microsoftDice, shuffled } from '../../source/basics/random.js';
import { unwrap } from '../../source/basics/result.js';
import { coachFor } from '../../source/engine/coach.js';
import type { Game } from '../../source/engine/game.js';
import { Knowledge, unnamedCards } from '../../source/engine/knowledge.js';
import { legalMoves } from '../../source/engine/legal-moves.js';
import { isSameMove, type Move } from '../../source/engine/move.js';
import { atMostPositions } from '../../source/engine/solution.js';
import { klondike } from '../../source/games/klondike/index.js';
import { writeResult } from '../../source/session/formats/result-line.js';
import { lineText } from '../../source/session/language/move-text.js';
import {
  isWon,
  knowledgeOf,
  movesOf,
  newMatch,
  numberedDeal,
  perform,
  positionOf,
} from '../../source/session/match.js';
import { judge } from '../../source/session/review/review.js';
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
const LEAST_LOSS = 0.25;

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
 * A blunder is planted without asking the judge: it is a move, in a game of the coach's, after which the exact
 * solver wins a quarter fewer of the ways in which the unseen cards could lie.
 */
export function blunders(): Rows {
  const marks: Array<string | null> = [];
  for (let deal = 1; marks.length < PLANTED; deal++) {
    const game = klondike.withRules({ draw: deal % 4 === 0 ? '1' : '3' });
    const [coach, roll] = [coachFor(game), microsoftDice(deal)];
    let match = newMatch('', numberedDeal(game, BigInt(deal)));
    for (
      let found = 0, [own] = coach.nextMoves(knowledgeOf(match));
      own && found < 2 && marks.length < PLANTED;
    ) {
      const knowledge = knowledgeOf(match);
      const blunder = roll(3) === 0 ? blunderIn(knowledge, own, roll) : undefined;
      if (blunder) marks.push(judge(coach, knowledge, blunder).mark);
      found += Number(blunder !== undefined);
      match = unwrap(perform(match, { name: 'move', moves: [own] }));
      [own] = isWon(match) ? [] : coach.nextMoves(knowledgeOf(match));
    }
  }
  return [...groupedBy(marks, (mark) => mark ?? 'no mark')].map(([mark, own]) => [
    mark,
    `${own.length} of ${PLANTED}`,
  ]);
}

function blunderIn({ game, position }: Knowledge, own: Move, roll: Dice): Move | undefined {
  const others = legalMoves(game, position).filter((move) => !isSameMove(move, own));
  const other = others[roll(Math.max(1, others.length))];
  const loss = (count: number): number =>
    mean(
      upTo(count).map(() => {
        const unseen = shuffled(unnamedCards(position), roll);
        const piles = position.piles.map((pile) =>
          pile.replacing((card) => (card.isKnown ? card : (unseen.pop() ?? card))),
        );
        const [ours, theirs] = [own, other ?? own].map(
          (move) =>
            game.solve(unwrap(game.play({ ...position, piles }, move)).position, {
              ...atMostPositions(300),
              shorten: false,
            }).verdict,
        );
        return (
          Number(ours === 'winnable' && theirs === 'unwinnable') -
          Number(ours === 'unwinnable' && theirs === 'winnable')
        );
      }),
    );
  // A quick look first, and then fresh deals, so that luck in the first does not plant a sound move.
  return other && loss(4) > 0 && loss(SAMPLED_DEALS) >= LEAST_LOSS ? other : undefined;
}
