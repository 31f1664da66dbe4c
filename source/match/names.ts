import type { Game } from '../engine/game.js';
import type { Match } from './match.js';

export const gameTitle = (game: Game): string => [game.kind.title, ...game.rulesLabel].join(', ');

const LONGEST_SHOWN = 24;

/** For the screen, where a seed of 68 digits would not fit. */
export const shortDeal = (deal: string): string =>
  deal.length > LONGEST_SHOWN ? `${deal.slice(0, LONGEST_SHOWN - 8)}..${deal.slice(-6)}` : deal;

export const dealName = ({ deal }: Pick<Match, 'deal'>): string =>
  deal === undefined ? 'layout' : `deal ${shortDeal(deal)}`;

/** For the middle of a sentence: "Klondike deal 5, at move 12". */
export function matchName({ game, deal, history }: Match): string {
  const name = `${game.kind.title} ${dealName({ deal })}`;
  return history.line.isEmpty ? name : `${name}, at move ${history.line.size}`;
}
