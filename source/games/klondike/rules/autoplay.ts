import { Card } from '../../../cards/card.js';
import { autoplay } from '../../shared/autoplay.js';
import type { Played } from '../../../engine/events.js';
import type { Move } from '../../../engine/move.js';
import { moveCards } from './moves.js';
import { discardOf, suitPilesOf, tablePilesOf, type KlondikePosition } from './position.js';
import type { KlondikeRules } from './options.js';

/** The move from `before`, and the cards that then go up by themselves. */
export function withAutoplay(
  before: KlondikePosition,
  move: Move,
  played: Played<KlondikePosition>,
  rules: KlondikeRules,
): Played<KlondikePosition> {
  const justPulled = (card: Card): boolean =>
    move.kind === 'transfer' && move.card === card && suitPilesOf(before).some((pile) => pile.top === card);
  return autoplay(
    played,
    (position) => freeCards(position, rules).filter((card) => !justPulled(card)),
    (position, agreed) => moveCards(position, agreed, rules, 'went-up'),
  );
}

/** The uncovered cards, but for the discard's in draw 3: taking that regroups the rest, which is a decision. */
export const freeCards = (position: KlondikePosition, rules: KlondikeRules): Card[] =>
  [...(rules.draw === 1 ? [discardOf(position)] : []), ...tablePilesOf(position)].flatMap(
    (pile) => pile.top ?? [],
  );
