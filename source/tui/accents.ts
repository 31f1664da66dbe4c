import type { Card } from '../cards/card.js';
import { parseCard } from '../cards/notation.js';
import { DECK } from '../engine/pile.js';
import { wordsOf } from '../session/language/parse-command.js';
import { operandWords } from '../session/language/parse-move.js';
import type { PileView } from '../session/view.js';
import type { Ui } from './control/ui.js';
import type { Accent } from './looks/card-art.js';

export type Highlight = Accent & { readonly cursor?: 'active' | 'idle' };

/** For a face-up card of a pile, or with no card for the pile's back or outline. */
export type Highlighter = (pile: PileView, index: number, card: Card | undefined) => Highlight;

/** Decides what stands out on the board. Where several things apply, the most pressing shows. */
export function highlighter({ board, line, messages, overlay }: Ui): Highlighter {
  const { view, heldCards, targets, cursorCard } = board;
  const { hint } = messages;
  const hintedPile = view.moves.find(
    ({ card, pile }) =>
      hint?.kind === 'transfer' && card === hint.card && view.piles[pile]?.address === hint.to,
  )?.pile;
  const named = operandWords(wordsOf(line.text)).map(parseCard);
  const litRank =
    view.lightsRank && line.isEmpty && !overlay ? (heldCards[0] ?? cursorCard)?.rank : undefined;

  const accentOf = (pile: PileView, index: number, card: Card | undefined, isCursor: boolean): Accent => {
    const isTop = card === pile.cards.at(-1);
    if (card && heldCards.includes(card)) return { tint: 'held', mark: 'held' };
    if (card && named.includes(card)) return { tint: 'lit', mark: 'lit' };
    if (hint?.kind === 'draw' ? pile.address === DECK : hint && card === hint.card) {
      return { tint: 'hint', mark: 'hintFrom' };
    }
    if (isTop && index === hintedPile) return { tint: 'hint', mark: 'hintTo' };
    if (isTop && targets.includes(index)) return { tint: 'target', mark: 'target' };
    if (card && card.rank === litRank && !isCursor && !pile.isFinished) return { tint: 'lit', mark: 'lit' };
    return {
      tint: pile.isFinished ? 'finished' : undefined,
      mark: card && view.lastMoved.includes(card) ? 'moved' : undefined,
    };
  };

  return (pile, index, card) => {
    const isCursor = !overlay && index === board.cursor.pile && card === cursorCard;
    const accent = accentOf(pile, index, card, isCursor);
    const isTinted = accent.tint !== undefined && accent.tint !== 'finished';
    return {
      ...accent,
      tint: isCursor && line.isEmpty && !isTinted ? 'cursor' : accent.tint,
      isExit: pile.marksExit && !pile.isFinished && card !== undefined && pile.movable.includes(card),
      cursor: isCursor ? (line.isEmpty ? 'active' : 'idle') : undefined,
    };
  };
}
