import { DECK } from '../engine/pile.js';
import { pilesAt } from '../engine/position.js';
import type { Match } from './match.js';

/** What only some games have, so that help and keys can fit the game. */
export type Feature = 'deck' | 'finish';

export function hasFeature(
  { game, start }: Pick<Match, 'game' | 'start'>,
  feature: Feature | undefined,
): boolean {
  if (feature === 'deck') return pilesAt(start, DECK).length > 0;
  return feature === undefined || game.finish !== undefined;
}
