import type { Route } from '../../../engine/move.js';
import { DISCARD, SUIT_PILES } from '../../../engine/pile.js';
import type { KlondikeRules, Scoring } from './options.js';

type Points = {
  readonly start: number;
  readonly floor: number;
  readonly toSuitPile: number;
  readonly fromSuitPile: number;
  readonly discardToTable: number;
  readonly turnOver: number;
};

export const POINTS: Record<Scoring, Points> = {
  standard: { start: 0, floor: 0, toSuitPile: 10, fromSuitPile: -15, discardToTable: 5, turnOver: 5 },
  vegas: { start: -52, floor: -Infinity, toSuitPile: 5, fromSuitPile: -5, discardToTable: 0, turnOver: 0 },
  none: { start: 0, floor: 0, toSuitPile: 0, fromSuitPile: 0, discardToTable: 0, turnOver: 0 },
};

/** What a recycle costs in standard scoring, once the free ones are used up. */
export const recycleCost = (rules: KlondikeRules): { readonly free: number; readonly points: number } =>
  rules.draw === 1 ? { free: 0, points: 100 } : { free: 3, points: 20 };

export function scoreAfterTransfer(score: number, { from, cards, to }: Route, rules: KlondikeRules): number {
  const points = POINTS[rules.scoring];
  let gain = 0;
  if (to.address === SUIT_PILES) gain += points.toSuitPile;
  else if (from.address === SUIT_PILES) gain += points.fromSuitPile;
  else if (from.address === DISCARD) gain += points.discardToTable;
  if (from.faceDown > 0 && from.faceDown + cards.length === from.cards.length) gain += points.turnOver;
  return Math.max(points.floor, score + gain);
}

/** `recycle` counts from 1. */
export function scoreAfterRecycle(score: number, recycle: number, rules: KlondikeRules): number {
  const { free, points } = recycleCost(rules);
  return rules.scoring === 'standard' && recycle > free
    ? Math.max(POINTS.standard.floor, score - points)
    : score;
}
