import type { Game } from '../engine/game.js';
import { hasUnknownCards } from '../engine/knowledge.js';
import type { Match } from './match.js';

export const gameTitle = (game: Game): string => [game.kind.title, ...game.rulesLabel].join(', ');

const LONGEST_SHOWN = 24;

/** For the screen, where a seed of 68 digits would not fit. */
export const shortDeal = (deal: string): string =>
  deal.length > LONGEST_SHOWN ? `${deal.slice(0, LONGEST_SHOWN - 8)}..${deal.slice(-6)}` : deal;

export const dealName = ({ deal, start }: Pick<Match, 'deal' | 'start'>): string =>
  deal !== undefined ? `deal ${shortDeal(deal)}` : hasUnknownCards(start) ? 'mirror game' : 'layout';

/** For the middle of a sentence: "Klondike deal 5, at move 12". */
export function matchName(match: Match): string {
  const { game, history } = match;
  const name = `${game.kind.title} ${dealName(match)}`;
  return history.line.isEmpty ? name : `${name}, at move ${history.line.size}`;
}
