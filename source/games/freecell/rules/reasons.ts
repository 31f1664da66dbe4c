import { itemAt } from '../../../basics/lists.js';
import { isReadyToGoUp } from '../../shared/autoplay.js';
import { isTravel, type Travel } from '../../../engine/events.js';
import type { Game } from '../../../engine/game.js';
import type { Move } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { leadsTo, playUntil } from '../../shared/purpose.js';
import { CELLS } from './piles.js';

export function explainLine(game: Game, start: Position, moves: readonly Move[]): string {
  const goesUp = ({ to }: Travel): boolean => itemAt(start.piles, to).address === SUIT_PILES;
  const line = playUntil(game, start, moves, ({ events }) => events.filter(isTravel).some(goesUp));
  const all = line.flatMap(({ events }) => events.filter(isTravel));
  const travels = all.slice(0, all.findIndex(goesUp) + 1 || undefined);
  const [first, last] = [itemAt(travels, 0), itemAt(travels, -1)];
  const card = itemAt(first.cards, 0);
  const source = itemAt(start.piles, first.from);
  const uncovered = source.cards.at(-first.cards.length - 1);
  const gain = uncovered
    ? `uncovers ${uncovered}`
    : `${source.address === CELLS ? 'frees' : 'empties'} ${source.name}`;
  if (goesUp(first)) {
    return isReadyToGoUp(start, card) ? `Nothing can need ${card} any more, and it ${gain}.` : `It ${gain}.`;
  }
  const [goal] = last.cards;
  if (!goesUp(last) || !leadsTo(travels)) return `It ${gain}.`;
  return uncovered === goal
    ? `It uncovers ${goal}, which goes up.`
    : `It ${gain}, on the way to sending ${goal} up.`;
}
