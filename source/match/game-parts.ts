import { DECK } from '../engine/pile.js';
import { pilesAt } from '../engine/position.js';
import type { Match } from './match.js';

/** What only some games have, so that help and keys can fit the game. */
export type GamePart = 'deck' | 'finish';

export function hasPart({ game, start }: Pick<Match, 'game' | 'start'>, part: GamePart | undefined): boolean {
  if (part === 'deck') return pilesAt(start, DECK).length > 0;
  return part === undefined || game.finish !== undefined;
}
