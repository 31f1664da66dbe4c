import { DECK, SUIT_PILES } from '../engine/pile.js';
import { pilesAt } from '../engine/position.js';
import type { Match } from './match.js';

/** What only some games have, so that help and keys can fit the game. */
export type GamePart = 'deck' | 'suit piles' | 'finish';

export function hasPart({ game, start }: Pick<Match, 'game' | 'start'>, part: GamePart | undefined): boolean {
  switch (part) {
    case 'deck':
      return pilesAt(start, DECK).length > 0;
    case 'suit piles':
      return pilesAt(start, SUIT_PILES).length > 0;
    case 'finish':
      return game.finish !== undefined;
    case undefined:
      return true;
  }
}
