import type { Game } from '../engine/game.js';
import { DECK, DISCARD, SUIT_PILES } from '../engine/pile.js';
import { pilesAt, type Position } from '../engine/position.js';
import type { Match } from './match.js';

/** What only some games have, so that help and keys can fit the game. */
export type GamePart = 'deck' | 'discard' | 'suit piles' | 'finish';

const ADDRESSES = { deck: DECK, discard: DISCARD, 'suit piles': SUIT_PILES };

export function hasPart({ game, start }: Pick<Match, 'game' | 'start'>, part: GamePart | undefined): boolean {
  if (part === 'finish') return game.finish !== undefined;
  return part === undefined || pilesAt(start, ADDRESSES[part]).length > 0;
}

/** What players of this game call a draw, as a verb and as a noun. */
export const drawWord = ({ dealsRows }: Game): string => (dealsRows ? 'deal' : 'draw');

/** Whether its cards lie in rows that cover one another. */
export const hasTiers = (game: Game, position: Position): boolean =>
  game.display(position).some(({ isInTiers }) => isInTiers);
