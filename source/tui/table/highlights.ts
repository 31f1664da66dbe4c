import type { Card } from '../../cards/card.js';
import { parseCard } from '../../cards/notation.js';
import type { Move, Transfer } from '../../engine/move.js';
import { DECK } from '../../engine/pile.js';
import { operandWords } from '../../language/operands.js';
import { wordsOf } from '../../language/words.js';
import type { PileView, View } from '../../match/view.js';
import type { Accent } from './card-art.js';
import { cursorCard, type Hand, heldCards, targets } from './hand.js';

export type Highlight = Accent & { readonly cursor?: 'active' | 'idle' };

/** For a face-up card of a pile, or with no card for the pile's back or outline. */
type Highlighter = (pile: PileView, index: number, card: Card | undefined) => Highlight;

export type Emphasis = {
  /** Nothing while the table takes no keys. */
  readonly hand?: Hand;
  readonly advised?: Move;
  /** In a review, the card that the player moved next. */
  readonly played?: Card;
  /** The command line, while it is open. */
  readonly typed?: string;
  /** Whether a deal has just been refused, so that the piles in its way light up. */
  readonly isDealRefused?: boolean;
};

/** Decides what stands out on the board. Where several things apply, the most pressing shows. */
export function highlighter(
  view: View,
  { hand, advised, played, typed, isDealRefused }: Emphasis,
): Highlighter {
  const held = hand ? heldCards(hand) : played ? [played] : [];
  const takers = hand ? targets(hand) : [];
  const underCursor = hand && cursorCard(hand);
  const advisedCard = advised?.kind === 'transfer' ? cardOnView(view, advised) : undefined;
  const advisedPile = view.moves.find(
    ({ card, pile }) =>
      advised?.kind === 'transfer' &&
      card === advisedCard &&
      [view.piles[pile]?.address, view.piles[pile]?.ownAddress].includes(advised.to),
  )?.pile;
  const named = typed ? operandWords(wordsOf(typed)).map(parseCard) : [];
  const pointed = hand && typed === undefined ? (held[0] ?? underCursor) : undefined;
  const lit = pointed ? view.litFor(pointed) : [];

  const accentOf = (pile: PileView, index: number, card: Card | undefined, isCursor: boolean): Accent => {
    const isTop = card === pile.cards.at(-1);
    if (card && held.includes(card)) return { tint: 'held', mark: 'held' };
    if (isDealRefused && pile.blocksDeal) return { tint: 'target', mark: 'target' };
    if (card && !pile.isOutOfPlay && named.some((each) => each?.isLike(card))) {
      return { tint: 'lit', mark: 'lit' };
    }
    if (advised?.kind === 'draw' ? pile.address === DECK : card && card === advisedCard) {
      return { tint: 'hint', mark: 'hintFrom' };
    }
    if (isTop && index === advisedPile) return { tint: 'hint', mark: 'hintTo' };
    if (isTop && takers.includes(index)) return { tint: 'target', mark: 'target' };
    if (card && pile.seenThrough.includes(card)) return { tint: 'faceDown', mark: 'faceDown' };
    if (card && lit.includes(card) && !isCursor && !pile.isFinished) return { tint: 'lit', mark: 'lit' };
    if (card && pile.isOutOfPlay) return { tint: 'finished', mark: 'finished' };
    return {
      tint: pile.isFinished ? 'finished' : undefined,
      mark: card && view.lastMoved.includes(card) ? 'moved' : undefined,
    };
  };

  return (pile, index, card) => {
    const isCursor = index === hand?.cursor.pile && card === underCursor;
    const accent = accentOf(pile, index, card, isCursor);
    const isTinted = accent.tint !== undefined && accent.tint !== 'finished';
    return {
      ...accent,
      tint: isCursor && typed === undefined && !isTinted ? 'cursor' : accent.tint,
      isExit: pile.marksExit && !pile.isFinished && card !== undefined && pile.movable.includes(card),
      cursor: isCursor ? (typed === undefined ? 'active' : 'idle') : undefined,
    };
  };
}

/** Of cards that repeat, the one in the pile that the move names. */
const cardOnView = ({ piles }: View, { card, from }: Transfer): Card =>
  piles.find(({ address }) => address === from)?.movable.find((each) => each.isLike(card)) ?? card;
