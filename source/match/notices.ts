import { inLinesOrOnScreen, toGive } from '../basics/phrases.js';
import { clockTime, counted } from '../basics/text.js';
import { cardsToName } from '../engine/unknown-cards.js';
import { isAtDeadEnd, isResigned, isWon, type Match, owesToSolver, positionOf } from './match.js';
import { againstPar, parOf } from './par.js';

/** What a player should know about a position without asking. */
export type Notice = {
  readonly kind: 'won' | 'resigned' | 'finish' | 'stuck' | 'question';
  readonly text: string;
};

export function noticeOf(match: Match): Notice | undefined {
  const position = positionOf(match);
  if (isWon(match)) return { kind: 'won', text: describeWin(match) };
  if (isResigned(match)) return { kind: 'resigned', text: describeResignation(match) };
  const question = cardQuestion(match);
  if (question) return { kind: 'question', text: question };
  if (match.game.finish?.(position).ok) {
    return { kind: 'finish', text: `The win is sure: ${toGive('finish')} plays it out.` };
  }
  if (!isAtDeadEnd(match)) return undefined;
  return {
    kind: 'stuck',
    text: `No useful move is left: ${inLinesOrOnScreen('try rewind, restart or newgame', `${toGive('undo')} takes a move back`)}.`,
  };
}

function describeResignation({ history }: Match): string {
  const next = history.line.isEmpty
    ? `${toGive('newgame')} deals again`
    : `${toGive('review')} goes through it`;
  return `You resigned, so it is lost. ${next}, and ${toGive('undo')} plays on.`;
}

function describeWin(match: Match): string {
  const moves = match.history.line.size;
  if (moves === 0) return 'You won without a move: this deal came finished, so it is not counted.';
  if (owesToSolver(match)) return 'You won with the solver playing, so it is not counted as your win.';
  const par = match.daily ? parOf(match) : undefined;
  const comparison = par === undefined ? '' : ` That is ${againstPar(match, par)} (${par}).`;
  return `You won! ${counted(moves, 'move')} in ${clockTime(match.elapsedMs)}.${comparison}`;
}

/** What the game waits to be told, if an unknown card is showing. */
export function cardQuestion(match: Match): string | undefined {
  const [asked] = cardsToName(match.game, positionOf(match));
  if (!asked) return undefined;
  const { card, pile } = asked;
  const [drawn = []] = (match.history.line.top?.events ?? []).flatMap((event) =>
    event.kind === 'drew' ? [event.cards] : [],
  );
  if (drawn.includes(card)) {
    const place = card === pile.top ? 'last, and lies on top' : drawn[0] === card ? 'first' : 'second';
    return `Which card was drawn${drawn.length > 1 ? ` ${place}` : ''}?`;
  }
  const row = positionOf(match).piles.filter(({ name }) => name === pile.name);
  if (row.length > 1) return `Which card is number ${row.indexOf(pile) + 1} from the left in ${pile.name}?`;
  const above = pile.cards.length - 1 - pile.cards.indexOf(card);
  return `Which card is ${above === 0 ? 'on top of' : `under ${counted(above, 'card')} in`} ${pile.name}?`;
}
