import type { Game } from '../../engine/game.js';
import { legalTransfers } from '../../engine/legal-moves.js';
import type { Grader } from '../../engine/level.js';
import { DRAW } from '../../engine/move.js';
import { SUIT_PILES } from '../../engine/pile.js';
import type { Position } from '../../engine/position.js';
import { atMostPositions, type Verdict } from '../../engine/solution.js';
import { playFairly } from '../../search/fair-play.js';
import { klondikeCoach } from './coach/index.js';
import type { Coach } from '../../engine/coach.js';
import { playsToWin } from './rules/finish.js';
import type { KlondikeRules } from './rules/options.js';
import { basesOf, discardOf, type KlondikePosition, suitPilesOf } from './rules/position.js';

const POSITIONS_FOR_A_PROOF = 10_000;
const POSITIONS_FOR_A_GLANCE = 100;

/** Easy: the coach and the naive player win. Medium: only the coach does. Hard: only the solver does. */
export function grader(
  game: Game<KlondikePosition>,
  rules: KlondikeRules,
  pause: () => void,
): Grader<KlondikePosition> {
  const verdictOf = (position: Position, positions: number): Verdict =>
    game.solve(position as KlondikePosition, { ...atMostPositions(positions, pause), shorten: false })
      .verdict;
  const isHopeless = (position: Position): boolean =>
    verdictOf(position, POSITIONS_FOR_A_GLANCE) === 'unwinnable';
  const wins = (start: Position, player: Coach): boolean =>
    playFairly(game, start, player, { isHopeless }).won;
  const [coach, hasty] = [
    klondikeCoach(game, rules, pause),
    klondikeCoach(game, rules, pause, { isHasty: true }),
  ];

  // The cheap tests come first. They pass over some deals of the level, but let none through that is not.
  return {
    isAt(start, level) {
      if (winsNaively(game, start) !== (level === 'easy')) return false;
      if (level !== 'easy' && verdictOf(start, POSITIONS_FOR_A_PROOF) !== 'winnable') return false;
      const shouldWin = level !== 'hard';
      return (level === 'easy' || wins(start, hasty) === shouldWin) && wins(start, coach) === shouldWin;
    },
  };
}

/** The naive player takes every move as it comes: a card up, a card turned over, the discard's card, or else a draw. */
export function winsNaively(game: Game<KlondikePosition>, start: KlondikePosition): boolean {
  return (
    playsToWin(game, start, (position) => {
      const isUp = new Set(suitPilesOf(position).map(({ top }) => top));
      const bases = basesOf(position);
      const moves = legalTransfers(position).filter(({ card }) => !isUp.has(card));
      return (
        moves.find(({ to }) => to === SUIT_PILES) ??
        moves.find(({ card }) => bases.includes(card)) ??
        moves.find(({ card }) => card === discardOf(position).top) ??
        DRAW
      );
    }) !== undefined
  );
}
