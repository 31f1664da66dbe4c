import { inWords } from '../../../basics/text.js';
import type { Card } from '../../../cards/card.js';
import { legalTransfers } from '../../../engine/legal-moves.js';
import { DRAW, type Move } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import { pileReceiving } from '../../../engine/position.js';
import { isInDeck, pileHolding } from '../../../search/snag.js';
import { mayBuild } from '../../shared/builds.js';
import { BURIED, oneOfTheEmpty, UP_TOO_SOON } from '../../shared/faults.js';
import type { KlondikeRules } from '../rules/options.js';
import { basesOf, type KlondikePosition, tablePilesOf } from '../rules/position.js';
import { cardsOfferedByDeck } from '../rules/stuck.js';
import { cardsUnder, type Cost, isOfferedAfter } from './cost.js';
import { DECK_ORDER, WRONG_KING, WRONG_PILE } from './kinds.js';

const cards = (count: number): string => `${inWords(count)} ${count === 1 ? 'card' : 'cards'}`;

/** Where the card is, as far as the player knows, and how surely it `wants` something. */
function plight(position: KlondikePosition, card: Card, wants: string): string {
  const [pile, under] = [pileHolding(position, card), cardsUnder(position, card)];
  if (under > 0) return `${card} is holding down ${cards(under)}, and needs ${wants}.`;
  if (!pile) return `${card} has not shown yet, and may need ${wants}.`;
  const beneath = isInDeck(position, card) ? undefined : pile.cards[pile.cards.indexOf(card) - 1];
  if (beneath?.isKnown) return `${card} may need ${wants}, to get off ${beneath}.`;
  return `${card} is in ${pile.name.replace('table ', '')}, and may need ${wants}.`;
}

/** Every claim is of the position as the player knows it. */
export function sentenceFor(
  start: KlondikePosition,
  rules: KlondikeRules,
  move: Move,
  { fault, card }: Cost,
): string {
  if (move.kind === 'draw') {
    return `Drawing passes ${card}${useOf(start, card)}. ${wayBack(start, rules, card)}`;
  }
  const own = move.card;
  const onto = pileReceiving(start, move.to, own)?.top;
  if (fault === WRONG_KING) {
    const queen = basesOf(start).find(
      (base) =>
        mayBuild(base, card) && !mayBuild(base, own) && cardsUnder(start, base) > cardsUnder(start, card),
    );
    const loser = queen ? plight(start, queen, `a ${card.colour} king`) : plight(start, card, 'it');
    return `${own} takes ${oneOfTheEmpty(tablePilesOf(start), 'gap')}. ${loser}`;
  }
  if (fault === UP_TOO_SOON) return `${own} goes up too soon. ${plight(start, card, 'it to lie on')}`;
  if (fault === BURIED) return `${own} buries ${card}, which then cannot go up until ${own} has moved again.`;
  if (fault === DECK_ORDER) {
    const isLost =
      cardsOfferedByDeck(start, rules).includes(card) && !isOfferedAfter(start, rules, move, card);
    return `Taking ${own} regroups the threes behind it, ${isLost ? `so that ${card} no longer comes to the top` : `where ${card} is needed`}.`;
  }
  const freed = cardsUnder(start, own);
  const leavesPile = pileHolding(start, own)?.faceUp[0] === own;
  const isLess = fault === WRONG_PILE && leavesPile && freed < cardsUnder(start, card);
  const gain = isLess ? `, for a pile that hides ${freed === 0 ? 'nothing' : `only ${cards(freed)}`}` : '';
  return `${own} takes the place on ${onto}${gain}. ${plight(start, card, 'it')}`;
}

/** Nothing unless the card can be played as the table stands. */
function useOf(start: KlondikePosition, card: Card): string {
  const [place] = legalTransfers(start).filter((move) => move.card === card);
  if (!place) return '';
  const onto = pileReceiving(start, place.to, card)?.top;
  return `, which can ${place.to === SUIT_PILES ? 'go up' : onto ? `go on ${onto}` : 'fill a gap'}`;
}

function wayBack(start: KlondikePosition, rules: KlondikeRules, card: Card): string {
  if (isOfferedAfter(start, rules, DRAW, card)) {
    return 'Coming round to it again takes one of the passes that are left.';
  }
  return start.pass === rules.passes
    ? 'This is the last pass, so it will not come round again.'
    : 'As the threes then fall, it does not come round again.';
}
