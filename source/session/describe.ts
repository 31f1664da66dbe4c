import { mapResult, type Result } from '../basics/result.js';
import { capitalised, counted } from '../basics/text.js';
import type { Card } from '../cards/card.js';
import { cardInWords } from '../cards/notation.js';
import { hasUnknownCards } from '../engine/knowledge.js';
import { DECK } from '../engine/pile.js';
import { knowledgeOf, type Match, positionOf } from '../match/match.js';
import { type PileView, pileViews } from '../match/view.js';
import type { PileOperand } from './language/command.js';
import { addressIn, pilesNamed } from './language/resolve-move.js';

/** The position in words, a pile a line. */
export const describePosition = (match: Match): string[] =>
  pileViews(match.game, positionOf(match)).map(describePile);

export function describePiles(match: Match, operand: PileOperand): Result<string> {
  const address = addressIn(match.game.kind, operand);
  return mapResult(pilesNamed(positionOf(match), { ...operand, address }), () =>
    pileViews(match.game, positionOf(match))
      .filter((pile) => pile.address === address)
      .map(describePile)
      .join(' '),
  );
}

/** From what the player knows, so it gives no hidden card away. */
export function whereIs(match: Match, card: Card): string {
  const { piles } = knowledgeOf(match).position;
  const pile = piles.find(({ cards }) => cards.includes(card));
  const name = capitalised(cardInWords(card));
  if (!pile) {
    return `${name} ${hasUnknownCards({ piles, score: 0 }) ? 'has not been seen' : "is not in this game's deck"}.`;
  }
  const index = pile.cards.indexOf(card);
  const above = pile.cards.length - 1 - index;
  if (pile.address === DECK) {
    return `${name} is in the deck, ${above === 0 ? 'on top' : `after ${counted(above, 'card')}`}.`;
  }
  const covering = pile.cards[index + 1];
  const depth = !covering
    ? 'on top'
    : above === 1
      ? `under the ${cardInWords(covering)}`
      : `under ${above} cards`;
  return `${name} is in ${pile.name}, ${depth}.`;
}

function describePile({ name, faceDown, cards, movable, marksExit, isFinished, pass }: PileView): string {
  const hidden = faceDown > 0 ? [`${counted(faceDown, 'card')} face down`] : [];
  const contents = [...hidden, ...cards.map(cardInWords)].join(', ') || 'empty';
  const remarks = [
    ...(marksExit ? movable.map((card) => `${capitalised(cardInWords(card))} can leave.`) : []),
    ...(isFinished ? ['Finished.'] : []),
    ...(pass ? [`Pass ${pass.current} of ${pass.limit}.`] : []),
  ];
  return [`${capitalised(name.replace(/^the /, ''))}: ${contents}.`, ...remarks].join(' ');
}
