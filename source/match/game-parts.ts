import { DECK, SUIT_PILES } from '../engine/pile.js';
import { pilesAt } from '../engine/position.js';
import type { Match } from './match.js';

/** What only some games have, so that help and keys can fit the game. */
export type GamePart = 'deck' | 'suit piles' | 'finish';

export function hasPart({ game, start }: Pick<Match, 'game' | 'start'>, part: GamePart | undefined): boolean {
  if (part === 'finish') return game.finish !== undefined;
  return part === undefined || pilesAt(start, part === 'deck' ? DECK : SUIT_PILES).length > 0;
}
