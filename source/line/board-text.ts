import { worded } from '../basics/phrases.js';
import { type Match, positionOf } from '../match/match.js';
import { gameTitle } from '../match/names.js';
import { noticeOf } from '../match/notices.js';
import { openDeckLines, pileViews } from '../match/view.js';

export const headingLines = ({ game, deal, level }: Match): string[] => [
  `Game: ${gameTitle(game)}`,
  ...(deal === undefined ? [] : [`Deal: ${deal}`]),
  ...(level ? [`Level: ${level}`] : []),
];

export const boardLines = (match: Match): string[] => [
  ...match.game.printBoard(positionOf(match)),
  ...pileViews(match.game, positionOf(match), match.isOpen).flatMap(({ name, seenThrough }) =>
    seenThrough.length > 0 ? [`Face down in ${name}, top last: ${seenThrough.join(' ')}`] : [],
  ),
  ...openDeckLines(match),
  ...standingLines(match),
];

export function standingLines(match: Match): string[] {
  const { game } = match;
  const position = positionOf(match);
  const progress = game.progress?.(position);
  return [
    ...(game.scoreKind === 'none' ? [] : [`Score: ${position.score}`]),
    ...(progress ? [`Finished: ${progress.finished} of ${progress.total}`] : []),
  ];
}

export const noticeLines = (match: Match): string[] =>
  [noticeOf(match)?.text ?? []].flat().map((text) => worded(text));
