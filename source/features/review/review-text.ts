import { percent } from '../../basics/rates.js';
import { unwrap } from '../../basics/result.js';
import { counted, listed } from '../../basics/text.js';
import type { Move } from '../../engine/move.js';
import type { Choices } from '../../engine/option.js';
import type { Position } from '../../engine/position.js';
import { isWon, type Match, movesOf, owesToSolver, positionAfter, startOf } from '../../match/match.js';
import { dealName, gameTitle } from '../../match/names.js';
import { lineText, moveText, readMove } from '../../notation/move-text.js';
import { betterMove, lostAt, markAt, markedMoves, MARKS, movesWasted, type Review } from './review.js';

/** The moves of a match as they would be typed. */
const commandsOf = (match: Match, settings?: Choices): string[] =>
  lineText(match.game, startOf(match), movesOf(match), settings);

const UNLUCKY = 'It lost the game, but nothing that you could see said so.';

/** "blunder, 62% to 31%. Better: 7C onto 8H. It turns a card over." `spell` gives a move its words. */
export function verdictOn(
  review: Review,
  index: number,
  spell: (move: Move, position: Position) => string,
): string | undefined {
  const [mark, better] = [markAt(review, index), betterMove(review, index)];
  const judgement = review.judgements[index];
  if (mark === 'unlucky') return `unlucky. ${UNLUCKY}`;
  if (!mark || !judgement) {
    const wasted = movesWasted(review, index);
    return wasted > 0 ? `wastes ${counted(wasted, 'move')}.` : undefined;
  }
  const advice = better
    ? ` Better: ${spell(better, positionAfter(review.match, index))}. ${judgement.reason}`
    : '';
  return `${mark}, ${percent(judgement.chance)} to ${percent(judgement.after)}.${advice}`;
}

export function summaryOf(review: Review): string[] {
  const { match, hindsight, failure } = review;
  const moves = counted(match.history.line.size, 'move');
  const isDoomed = hindsight?.turning.verdict === 'unwinnable';
  return [
    ...(isDoomed ? ['This deal could never be won, even seeing every card.'] : []),
    isWon(match) ? `${owesToSolver(match) ? 'The solver' : 'You'} won in ${moves}.` : `You made ${moves}.`,
    ...(failure ? [`The review is not complete. ${failure}`] : [countMarks(review)]),
    ...(isDoomed || isWon(match) ? [] : turningSentence(review)),
    ...wasteSentence(review),
  ];
}

function countMarks({ judgements }: Review): string {
  const counts = MARKS.toReversed().flatMap((mark) => {
    const { length } = judgements.filter((each) => each?.mark === mark);
    return length > 0 ? [counted(length, mark)] : [];
  });
  return counts.length > 0 ? `The coach finds ${listed(counts, 'and')}.` : 'The coach finds no mistake.';
}

function turningSentence(review: Review): string[] {
  const { match, hindsight } = review;
  if (!hindsight) return [];
  const { moves, verdict } = hindsight.turning;
  if (moves === match.history.line.size) {
    return [
      verdict === 'winnable' ? 'The game can still be won.' : 'Whether the game can still be won is unknown.',
    ];
  }
  if (verdict !== 'winnable') return [`The game was lost by move ${moves + 1}, and perhaps before.`];
  const mark = markAt(review, moves);
  const cause =
    mark === 'unlucky'
      ? ': bad luck, not bad play'
      : mark
        ? `, ${mark === 'inaccuracy' ? 'an' : 'a'} ${mark}`
        : '';
  return [`It could be won until move ${moves + 1}${cause}.`];
}

function wasteSentence({ match, hindsight }: Review): string[] {
  if (!hindsight?.shortest) return [];
  const { fromStart, fromEnd } = hindsight.shortest;
  const wasted =
    fromEnd === undefined ? '' : `, so you wasted ${match.history.line.size + fromEnd - fromStart || 'none'}`;
  return [`The shortest win takes ${counted(fromStart, 'move')}${wasted}.`];
}

/** The summary, and then the marked moves. */
export function reviewLines(review: Review, settings: Choices): string[] {
  const { match } = review;
  const commands = commandsOf(match, settings);
  const spell = (move: Move, position: Position): string => moveText(match.game, position, move, settings);
  return [
    `Review: ${gameTitle(match.game)}, ${dealName(match)}`,
    ...summaryOf(review),
    ...markedMoves(review).map(
      (index) => `Move ${index + 1}, ${commands[index]}: ${verdictOn(review, index, spell)}`,
    ),
  ];
}

export function reviewAsJson(review: Review): string {
  const { match, judgements } = review;
  return JSON.stringify({
    lostAt: lostAt(review) ?? null,
    moves: commandsOf(match).map((move, index) => {
      const { chance, best } = judgements[index] ?? {};
      return {
        move,
        chance: chance === undefined ? null : Number(chance.toFixed(4)),
        best: best ? moveText(match.game, positionAfter(match, index), unwrap(readMove(best))) : null,
        mark: markAt(review, index) ?? null,
      };
    }),
  });
}
