import { groupedBy } from '../basics/lists.js';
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
  ...seenThroughLines(match),
  ...openDeckLines(match),
  ...standingLines(match),
];

function seenThroughLines(match: Match): string[] {
  const piles = pileViews(match.game, positionOf(match), match.isOpen).filter(
    ({ seenThrough }) => seenThrough.length > 0,
  );
  return [...groupedBy(piles, ({ name }) => name)].map(([name, own]) => {
    const order = own[0]?.isInTiers ? 'from the left' : 'top last';
    return `Face down in ${name}, ${order}: ${own.flatMap(({ seenThrough }) => seenThrough).join(' ')}`;
  });
}

export function standingLines(match: Match): string[] {
  const { game } = match;
  const position = positionOf(match);
  const progress = game.progress?.(position);
  return [
    ...(game.scoreKind === 'none' ? [] : [`Score: ${position.score}`]),
    ...(game.figures?.(position).map(({ name, value }) => `${name}: ${value}`) ?? []),
    ...(progress ? [`Finished: ${progress.finished} of ${progress.total}`] : []),
  ];
}

export const noticeLines = (match: Match): string[] =>
  [noticeOf(match)?.text ?? []].flat().map((text) => worded(text));
