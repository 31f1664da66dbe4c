import { itemAt } from '../../../basics/lists.js';
import { isTravel, type Played } from '../../../engine/events.js';
import type { Game } from '../../../engine/game.js';
import { movableCards } from '../../../engine/legal-moves.js';
import type { Move } from '../../../engine/move.js';
import { Pile } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { leadsTo, playUntil } from '../../shared/purpose.js';
import { isAllOneRank, isFinished } from './piles.js';

export function explainLine(game: Game, start: Position, moves: readonly Move[]): string {
  const landing = ({ position, events }: Played): Pile =>
    itemAt(position.piles, itemAt(events.filter(isTravel), 0).to);
  const gathers = (played: Played): boolean =>
    landing(played).cards.length > 1 && isAllOneRank(landing(played));
  const line = playUntil(game, start, moves, gathers);
  const travels = line.flatMap(({ events }) => events.filter(isTravel));
  const [first, last] = [itemAt(travels, 0), itemAt(travels, -1)];
  const [card, goal] = [itemAt(first.cards, 0), itemAt(last.cards, 0)];
  const { position } = itemAt(line, 0);
  const [source, target] = [itemAt(position.piles, first.from), itemAt(position.piles, first.to)];
  const emptying = source.isEmpty ? `, and empties ${source.name}` : '';

  if (isFinished(target)) return `It finishes ${target.name}${emptying}.`;
  if (first === last) return `It gathers ${card} with its rank in ${target.name}${emptying}.`;
  if (source.isEmpty) return `It empties ${source.name}.`;
  if (first.onto === undefined && last.to === first.to) {
    return `It starts ${target.name}, where ${goal} will join it.`;
  }
  if (leadsTo(travels)) {
    return `It makes way for ${goal} to join its rank in ${landing(itemAt(line, -1)).name}.`;
  }
  return `It frees ${movableCards(source, position)[0]} in ${source.name}.`;
}
