import { itemAt } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import { inWords } from '../../../basics/text.js';
import { type Card, KING } from '../../../cards/card.js';
import type { Fault } from '../../../engine/fault.js';
import { legalTransfers } from '../../../engine/legal-moves.js';
import { DRAW, type Move } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import { pileReceiving, type Position } from '../../../engine/position.js';
import { pileHolding, type Snag } from '../../../search/snag.js';
import { mayBuild } from '../../shared/builds.js';
import { BURIED, oneOfTheEmpty, PLACE_TAKEN, UP_TOO_SOON } from '../../shared/faults.js';
import { makeMove } from '../rules/moves.js';
import type { KlondikeRules } from '../rules/options.js';
import { basesOf, deckOf, discardOf, type KlondikePosition, tablePilesOf } from '../rules/position.js';
import { cardsOfferedByDeck } from '../rules/stuck.js';

const WRONG_KING: Fault = {
  name: 'wrong-king',
  title: 'The wrong king',
  advice: 'Give a gap to a king that frees cards, or that a waiting queen can go on. Until then, keep it.',
};

const WRONG_PILE: Fault = {
  name: 'wrong-pile',
  title: 'The wrong pile opened',
  advice: 'Where two piles need one place, look at what each is holding down before you choose.',
};

const DRAWN_PAST: Fault = {
  name: 'drawn-past',
  title: 'A needed card drawn past',
  advice: 'Before you draw, see whether the top card plays, or could after a move on the table.',
};

const DECK_ORDER: Fault = {
  name: 'deck-order',
  title: "The deck's order spoilt",
  advice: 'In draw 3, each card taken regroups those behind it. Take them from the back first.',
};

export const FAULTS = [WRONG_KING, UP_TOO_SOON, WRONG_PILE, PLACE_TAKEN, BURIED, DRAWN_PAST, DECK_ORDER];

/** The card that a move keeps from being played, and how. It may be one that the player has not seen. */
export type Cost = { readonly fault: Fault; readonly card: Card };

export const drawnPast = (card: Card): Cost => ({ fault: DRAWN_PAST, card });

export function costOfSnag(start: KlondikePosition, rules: KlondikeRules, snag: Snag): Cost | undefined {
  const { played, wanted, cause } = snag;
  const card = itemAt(wanted.cards, 0);
  const isFromDeck = start.piles[played.from] === discardOf(start);
  switch (cause) {
    case 'no-room':
      return card.rank === KING ? { fault: WRONG_KING, card } : undefined;
    case 'place-gone':
      return { fault: UP_TOO_SOON, card };
    case 'place-covered':
      if (played.onto !== wanted.onto) return undefined;
      return { fault: !isFromDeck && cardsUnder(start, card) > 0 ? WRONG_PILE : PLACE_TAKEN, card };
    case 'card-covered':
      return pileHolding(start, card) === start.piles[played.to] ? { fault: BURIED, card } : undefined;
    case 'out-of-reach':
      return isFromDeck && rules.draw > 1 && deckOf(start).cards.includes(card)
        ? { fault: DECK_ORDER, card }
        : undefined;
    case undefined:
      return undefined;
  }
}

/** The face-down cards that it holds down, if it is the first face-up card of a table pile. */
const cardsUnder = (position: Position, card: Card): number =>
  tablePilesOf(position).find(({ faceUp }) => faceUp[0] === card)?.faceDown ?? 0;

const cards = (count: number): string => `${inWords(count)} ${count === 1 ? 'card' : 'cards'}`;

/** Where the card is, as far as the player knows, and how surely it `wants` something. */
function plight(position: KlondikePosition, card: Card, wants: string): string {
  const [pile, under] = [pileHolding(position, card), cardsUnder(position, card)];
  if (under > 0) return `${card} is holding down ${cards(under)}, and needs ${wants}.`;
  if (!pile) return `${card} has not shown yet, and may need ${wants}.`;
  return `${card} is in ${pile.name.replace('table ', '')}, and may need ${wants}.`;
}

/** Every claim is of the position as the player knows it. */
export function sentenceFor(
  start: KlondikePosition,
  rules: KlondikeRules,
  move: Move,
  { fault, card }: Cost,
): string {
  if (move.kind === 'draw')
    return `Drawing passes ${card}${useOf(start, card)}. ${wayBack(start, rules, card)}`;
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
    const isLost = isOffered(start, rules, card) && !isOffered(after(start, move, rules), rules, card);
    return `Taking ${own} regroups the threes behind it, ${isLost ? `so that ${card} no longer comes to the top` : `where ${card} is needed`}.`;
  }
  const freed = cardsUnder(start, own);
  const isLess = fault === WRONG_PILE && freed < cardsUnder(start, card);
  const gain = isLess ? `, for a pile that hides ${freed === 0 ? 'nothing' : `only ${cards(freed)}`}` : '';
  return `${own} takes the place on ${onto}${gain}. ${plight(start, card, 'it')}`;
}

const after = (start: KlondikePosition, move: Move, rules: KlondikeRules): KlondikePosition =>
  unwrap(makeMove(start, move, rules)).position;

const isOffered = (position: KlondikePosition, rules: KlondikeRules, card: Card): boolean =>
  cardsOfferedByDeck(position, rules).includes(card);

export const comesBackAfterDraw = (start: KlondikePosition, rules: KlondikeRules, card: Card): boolean =>
  isOffered(after(start, DRAW, rules), rules, card);

/** Nothing unless the card can be played as the table stands. */
function useOf(start: KlondikePosition, card: Card): string {
  const [place] = legalTransfers(start).filter((move) => move.card === card);
  if (!place) return '';
  const onto = pileReceiving(start, place.to, card)?.top;
  return `, which can ${place.to === SUIT_PILES ? 'go up' : onto ? `go on ${onto}` : 'fill a gap'}`;
}

function wayBack(start: KlondikePosition, rules: KlondikeRules, card: Card): string {
  if (comesBackAfterDraw(start, rules, card))
    return 'Coming round to it again takes one of the passes that are left.';
  return start.pass === rules.passes
    ? 'This is the last pass, so it will not come round again.'
    : 'As the threes then fall, it does not come round again.';
}
