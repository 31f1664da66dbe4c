import { mapResult, ok, refuse, type Result } from '../../../basics/result.js';
import type { Played, Travel } from '../../../engine/events.js';
import { follow, route, type Move, type Route } from '../../../engine/move.js';
import { withPiles } from '../../../engine/position.js';
import { deckOf, discardOf, type KlondikePosition } from './position.js';
import type { KlondikeRules } from './options.js';
import { scoreAfterRecycle, scoreAfterTransfer } from './scoring.js';

type Made = Played<KlondikePosition>;

/** One move and its score, without autoplay. */
export function makeMove(position: KlondikePosition, move: Move, rules: KlondikeRules): Result<Made> {
  if (move.kind === 'transfer') {
    return mapResult(route(position, move), (agreed) => moveCards(position, agreed, rules));
  }
  return deckOf(position).isEmpty ? recycle(position, rules) : ok(draw(position, rules));
}

export function moveCards(
  position: KlondikePosition,
  agreed: Route,
  rules: KlondikeRules,
  kind?: Travel['kind'],
): Made {
  const score = scoreAfterTransfer(position.score, agreed, rules);
  return follow({ ...position, score }, agreed, kind);
}

function draw(position: KlondikePosition, rules: KlondikeRules): Made {
  const deck = deckOf(position);
  const cards = deck.cards.slice(-rules.draw).reverse();
  return follow(position, { from: deck, cards, to: discardOf(position) }, 'drew');
}

function recycle(position: KlondikePosition, rules: KlondikeRules): Result<Made> {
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
    position: {
      ...turned,
      pass: position.pass + 1,
      score: scoreAfterRecycle(position.score, position.pass, rules),
    },
    events: [{ kind: 'recycled', from: position.piles.indexOf(discard), to: position.piles.indexOf(deck) }],
  });
}
