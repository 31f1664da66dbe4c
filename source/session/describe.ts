import { mapResult, type Result } from '../basics/result.js';
import { capitalised, clockTime, counted } from '../basics/text.js';
import { Card } from '../cards/card.js';
import { cardInWords } from '../cards/notation.js';
import type { Game } from '../engine/game.js';
import { hasUnknownCards } from '../engine/knowledge.js';
import { DECK } from '../engine/pile.js';
import type { PileOperand } from './language/command.js';
import { addressIn, pilesNamed } from './language/resolve-move.js';
import { isWon, knowledgeOf, type Match, owesToSolver, positionOf } from './match.js';
import { shortDeal } from './named-deal.js';
import { cardQuestion } from './naming.js';
import { againstPar, parOf } from './records/share.js';
import { type PileView, pileViews } from './view.js';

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

export const gameTitle = (game: Game): string => [game.kind.title, ...game.rulesLabel].join(', ');

export const dealName = ({ deal }: Pick<Match, 'deal'>): string =>
  deal === undefined ? 'layout' : `deal ${shortDeal(deal)}`;

/** For the middle of a sentence: "Klondike deal 5, at move 12". */
export function matchName({ game, deal, history }: Match): string {
  const name = `${game.kind.title} ${dealName({ deal })}`;
  return history.line.isEmpty ? name : `${name}, at move ${history.line.size}`;
}

/** What a player should know about a position without asking. */
export type Notice = { readonly kind: 'won' | 'finish' | 'stuck' | 'question'; readonly text: string };

export function noticeOf(match: Match): Notice | undefined {
  const position = positionOf(match);
  if (isWon(match)) return { kind: 'won', text: describeWin(match) };
  const question = cardQuestion(match);
  if (question) return { kind: 'question', text: question };
  if (match.game.finish?.(position).ok) {
    return { kind: 'finish', text: 'The win is sure: "finish" plays it out.' };
  }
  if (!match.game.isStuck(knowledgeOf(match))) return undefined;
  return { kind: 'stuck', text: 'No useful move is left: try rewind, restart or newgame.' };
}

function describeWin(match: Match): string {
  const moves = match.history.line.size;
  if (moves === 0) return 'You won without a move: this deal came finished, so it is not counted.';
  if (owesToSolver(match)) return 'You won with the solver playing, so it is not counted as your win.';
  const par = match.daily ? parOf(match) : undefined;
  const comparison = par === undefined ? '' : ` That is ${againstPar(match, par)} (${par}).`;
  return `You won! ${counted(moves, 'move')} in ${clockTime(match.elapsedMs)}.${comparison}`;
}
