import { mapResult, ok, refuse, type Result } from '../../basics/result.js';
import { follow, route, type Move, type Transfer } from '../../engine/move.js';
import { withPiles } from '../../engine/position.js';
import { deckOf, discardOf, type KlondikePosition } from './position.js';
import type { KlondikeRules } from './rules.js';
import { scoreAfterRecycle, scoreAfterTransfer } from './scoring.js';

/** One move and its score, without autoplay. */
export function makeMove(
  position: KlondikePosition,
  move: Move,
  rules: KlondikeRules,
): Result<KlondikePosition> {
  if (move.kind === 'transfer') return moveCards(position, move, rules);
  return deckOf(position).isEmpty ? recycle(position, rules) : ok(draw(position, rules));
}

function moveCards(
  position: KlondikePosition,
  move: Transfer,
  rules: KlondikeRules,
): Result<KlondikePosition> {
  return mapResult(route(position, move), (agreed) => ({
    ...follow(position, agreed),
    score: scoreAfterTransfer(position.score, agreed, rules),
  }));
}

function draw(position: KlondikePosition, rules: KlondikeRules): KlondikePosition {
  const deck = deckOf(position);
  const cards = deck.cards.slice(-rules.draw).reverse();
  return follow(position, { from: deck, cards, to: discardOf(position) });
}

function recycle(position: KlondikePosition, rules: KlondikeRules): Result<KlondikePosition> {
  const [deck, discard] = [deckOf(position), discardOf(position)];
  if (discard.isEmpty) return refuse('There is nothing to draw: the deck and the discard are both empty.');
  if (position.pass >= rules.passes) {
    return refuse(`The deck is spent: that was pass ${position.pass} of ${rules.passes}.`);
  }
  const turned = withPiles(position, [
    [deck, deck.with(discard.cards.toReversed())],
    [discard, discard.without(discard.cards.length)],
  ]);
  return ok({
    ...turned,
    pass: position.pass + 1,
    score: scoreAfterRecycle(position.score, position.pass, rules),
  });
}
