import { mapResult, ok, type Result } from '../../../basics/result.js';
import type { Played, Travel } from '../../../engine/events.js';
import { follow, type Move, route, type Route } from '../../../engine/move.js';
import { turnDiscardOver } from '../../shared/passes.js';
import type { KlondikeRules } from './options.js';
import { deckOf, discardOf, type KlondikePosition } from './position.js';
import { scoreAfterRecycle, scoreAfterTransfer } from './scoring.js';

type Made = Played<KlondikePosition>;

/** One move and its score, without autoplay. */
export function makeMove(position: KlondikePosition, move: Move, rules: KlondikeRules): Result<Made> {
  if (move.kind === 'transfer') {
    return mapResult(route(position, move), (agreed) => moveCards(position, agreed, rules));
  }
  return deckOf(position).isEmpty ? recycle(position, rules) : ok(draw(position, rules));
}

export const mayDraw = (position: KlondikePosition, rules: KlondikeRules): boolean =>
  !deckOf(position).isEmpty || recycle(position, rules).ok;

export function moveCards(
  position: KlondikePosition,
  agreed: Route,
  rules: KlondikeRules,
  kind?: Travel['kind'],
): Made {
  const score = scoreAfterTransfer(position.score, agreed, rules);
  return follow({ piles: position.piles, score, pass: position.pass }, agreed, kind);
}

function draw(position: KlondikePosition, rules: KlondikeRules): Made {
  const deck = deckOf(position);
  const cards = deck.cards.slice(-rules.draw).reverse();
  return follow(position, { from: deck, cards, to: discardOf(position) }, 'drew');
}

function recycle(position: KlondikePosition, rules: KlondikeRules): Result<Made> {
  const score = scoreAfterRecycle(position.score, position.pass, rules);
  return turnDiscardOver({ ...position, score }, rules.passes);
}
