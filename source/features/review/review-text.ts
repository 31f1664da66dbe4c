import { toGive } from '../../basics/phrases.js';
import { percent } from '../../basics/rates.js';
import { unwrap } from '../../basics/result.js';
import { counted, listed } from '../../basics/text.js';
import type { Move } from '../../engine/move.js';
import type { Choices } from '../../engine/option.js';
import type { Position } from '../../engine/position.js';
import { isWon, owesToSolver } from '../../match/match.js';
import { dealName, gameTitle } from '../../match/names.js';
import { lineText, moveText, readMove } from '../../notation/move-text.js';
import { betterIs, whatItCosts } from '../advice/lesson.js';
import { accuracyOf, turningMove } from './accuracy.js';
import { MARKS, type MoveMark, type Review } from './review.js';
import {
  betterLine,
  isNoteworthy,
  lineOf,
  mistakesOf,
  type ReviewedMove,
  sequelOf,
  storyOf,
} from './reviewed-moves.js';

/** Gives a legal move its words. */
export type Spelling = (move: Move, position: Position) => string;

const UNLUCKY = 'It lost the game, but nothing that you could see said so.';

/** What a marked or wasteful move costs, and then what the better one does. */
export function lessonOf(reviewed: ReviewedMove, spell: Spelling): string | undefined {
  const { judgement, mark, wasted, before } = reviewed;
  if (mark === 'unlucky') return UNLUCKY;
  if (!judgement?.lesson || !(mark || wasted)) return undefined;
  const { cause, reason } = judgement.lesson;
  const cost = whatItCosts({
    chance: judgement.after,
    coachChance: judgement.chance,
    isClear: mark !== undefined,
    cause,
    wasted,
  });
  const [better] = betterLine(reviewed);
  return better ? `${cost} ${betterIs(better, spell(better, before), reason)}` : cost;
}

export function praiseOf({ match, judgement, before }: ReviewedMove, spell: Spelling): string | undefined {
  if (!judgement?.temptation) return undefined;
  const tempting = spell(unwrap(readMove(judgement.temptation)), before);
  const harm = match.game.hidesCards ? 'is a mistake' : 'loses';
  return `Nothing else keeps the game: even ${tempting} ${harm}.`;
}

/** What follows a move's own words: ": blunder, 62% to 31%. KC takes the only gap. ..." */
export function verdictOn(reviewed: ReviewedMove, spell: Spelling): string {
  const { match, judgement, mark, isTakenBack } = reviewed;
  const [lesson, praise] = [lessonOf(reviewed, spell), praiseOf(reviewed, spell)];
  if (!mark) return praise ? `: well found. ${praise}` : lesson ? `. ${lesson}` : '';
  const drop =
    judgement?.mark && match.game.hidesCards
      ? `, ${percent(judgement.chance)} to ${percent(judgement.after)}`
      : '';
  return `${isTakenBack ? ', taken back' : ''}: ${mark}${drop}. ${lesson}`;
}

export function summaryOf(review: Review): string[] {
  const { match, hindsight, failure } = review;
  const moves = counted(match.history.line.size, 'move');
  const isDoomed = hindsight?.turning.verdict === 'unwinnable';
  return [
    ...(isDoomed ? ['This deal could never be won, even seeing every card.'] : []),
    isWon(match) ? `${owesToSolver(match) ? 'The solver' : 'You'} won in ${moves}.` : `You made ${moves}.`,
    ...(failure
      ? [`The review is not complete. ${failure}`]
      : [`Accuracy: ${accuracyOf(review)}`, countMarks(review)]),
    ...(isDoomed || isWon(match) ? [] : turningSentence(review)),
    ...wasteSentence(review),
  ];
}

function countMarks(review: Review): string {
  const mistakes = mistakesOf(review);
  const counts = MARKS.toReversed().flatMap((mark) => {
    const { length } = mistakes.filter((each) => each.mark === mark);
    return length > 0 ? [counted(length, mark)] : [];
  });
  const { length: takenBack } = mistakes.filter(({ isTakenBack }) => isTakenBack);
  const remark =
    takenBack === 0
      ? ''
      : takenBack === mistakes.length
        ? ', which you took back'
        : `, of which you took back ${takenBack}`;
  return `The coach finds ${listed(counts, 'and') || 'no mistake'}${remark}.`;
}

const aMark = (mark: MoveMark): string => `${mark === 'inaccuracy' ? 'an' : 'a'} ${mark}`;

/** "move 34, blunder" */
export function turningPointOf(review: Review): string {
  const turning = turningMove(review);
  if (!turning) return review.hindsight?.turning.verdict === 'unwinnable' ? 'lost from the deal' : 'none';
  const { index, mark } = turning;
  return `move ${index + 1}, ${!mark ? 'well found' : mark === 'unlucky' ? 'bad luck' : mark}`;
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
  const mark = lineOf(review)[moves]?.mark;
  const cause = mark === 'unlucky' ? ': bad luck, not bad play' : mark ? `, ${aMark(mark)}` : '';
  return [`It could be won until move ${moves + 1}${cause}.`];
}

function wasteSentence({ match, hindsight }: Review): string[] {
  if (!hindsight?.shortest) return [];
  const { fromStart, fromEnd } = hindsight.shortest;
  const wasted =
    fromEnd === undefined ? '' : `, so you wasted ${match.history.line.size + fromEnd - fromStart || 'none'}`;
  return [`The shortest win takes ${counted(fromStart, 'move')}${wasted}.`];
}

const MOVES_LISTED = 8;

/** The summary, and then the marked moves, each with its two lines. */
export function reviewLines(review: Review, settings?: Choices): string[] {
  const { game } = review.match;
  const spell: Spelling = (move, position) => moveText(game, position, move, settings);
  const linesFor = (reviewed: ReviewedMove): string[] => {
    const { index, move, before, judgement } = reviewed;
    const listing = (label: string, moves: readonly Move[]): string[] => {
      const commands = lineText(game, before, moves.slice(0, MOVES_LISTED), settings).join(', ');
      return moves.length > 1
        ? [`  ${label}: ${commands}${moves.length > MOVES_LISTED ? ', and so on' : ''}`]
        : [];
    };
    return [
      `Move ${index + 1}, ${spell(move, before)}${verdictOn(reviewed, spell)}`,
      ...listing('Better line', judgement?.mark ? betterLine(reviewed) : []),
      ...listing('What follows yours', judgement?.mark ? sequelOf(reviewed) : []),
    ];
  };
  return [
    `Review: ${gameTitle(game)}, ${dealName(review.match)}`,
    ...summaryOf(review),
    ...storyOf(review).filter(isNoteworthy).flatMap(linesFor),
  ];
}

export const reviewInBrief = (review: Review): string =>
  `Accuracy: ${accuracyOf(review)}. Turning point: ${turningPointOf(review)}. ${toGive('review')} tells more.`;
