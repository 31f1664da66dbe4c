import { inLinesOrOnScreen, toType } from '../../basics/phrases.js';
import { mapResult, ok, refuse, type Result } from '../../basics/result.js';
import { capitalised, clockTime, counted } from '../../basics/text.js';
import { Card } from '../../cards/card.js';
import { cardInWords } from '../../cards/notation.js';
import { hasUnknownCards } from '../../engine/knowledge.js';
import { DECK } from '../../engine/pile.js';
import { optional } from '../../language/arguments.js';
import { type Argument, command } from '../../language/command.js';
import {
  addressIn,
  type Operand,
  operandWords,
  parseOperand,
  type PileOperand,
  pilesNamed,
} from '../../language/operands.js';
import { knowledgeOf, type Match, positionOf } from '../../match/match.js';
import { respellCards } from '../../match/narration.js';
import { openDeckLines, type PileView, pileViews } from '../../match/view.js';
import { answer, page, unlessRefused } from '../../session/results.js';
import type { CommandResult, Session } from '../../session/session.js';

/** One card or pile, as in "where is qd?". Either command answers about either. */
const subject = (usage: string, example: string): Argument<Operand> => ({
  usage,
  parse({ words, session, command: { name } }) {
    const [word = '', extra] = operandWords(
      words.map((each) => each.replace(/\?$/, '')).filter((each) => each !== 'is'),
    );
    const operand = extra === undefined ? parseOperand(word, session.games) : undefined;
    return operand
      ? ok(operand)
      : refuse(`${name} takes one ${usage.toLowerCase()}: ${toType(`${name} ${example}`)}.`);
  },
});

export const describeBoard = command({
  name: 'describe',
  group: 'In words',
  summary: 'Give the position, or one pile, in words',
  takes: optional(subject('PILE', '6')),
  run: (session, operand) =>
    operand
      ? tellOf(session, operand)
      : { session, reply: page('The position', describePosition(session.match)) },
});

export const where = command({
  name: 'where',
  group: 'In words',
  summary: 'Say where a card is, if you have seen it',
  takes: subject('CARD', 'qd'),
  run: tellOf,
});

export const showScore = command({
  name: 'score',
  synonyms: ['time', 'status', 'points'],
  group: 'In words',
  summary: 'Say the score, the moves and the time',
  run: (session) => ({ session, reply: answer(describeStanding(session.match)) }),
});

function describeStanding(match: Match): string {
  const play = `${counted(match.history.line.size, 'move')} in ${clockTime(match.elapsedMs)}.`;
  return match.game.scoreKind === 'none'
    ? `${play} This game keeps no score.`
    : `Score ${positionOf(match).score}, after ${play}`;
}

export const board = command({
  name: 'board',
  synonyms: ['look', 'show', 'continue', 'unpause'],
  group: 'In words',
  summary: 'Show the board again',
  run: (session) => ({ session, reply: { kind: 'board' } }),
});

function tellOf(session: Session, operand: Operand): CommandResult {
  const { match } = session;
  const text = operand instanceof Card ? ok(whereIs(match, operand)) : describePiles(match, operand);
  return unlessRefused(session, text, (words) => ({ session, reply: answer(words) }));
}

/** The screen writes every card one way. */
const cardNamed = (card: Card, styled = (words: string): string => words): string =>
  inLinesOrOnScreen(styled(cardInWords(card)), `${card}`);

/** The position in words, a pile a line. */
export const describePosition = (match: Match): string[] => [
  ...pileViews(match.game, positionOf(match), match.isOpen).map(describePile),
  ...openDeckLines(match).map(
    (line) => `${respellCards(line, (card) => `${cardNamed(card)},`).slice(0, -1)}.`,
  ),
];

function describePiles(match: Match, operand: PileOperand): Result<string> {
  const address = addressIn(match.game.kind, operand);
  return mapResult(pilesNamed(positionOf(match), { ...operand, address }), () =>
    pileViews(match.game, positionOf(match), match.isOpen)
      .filter((pile) => pile.address === address)
      .map(describePile)
      .join(' '),
  );
}

/** From what the player knows, so it gives no hidden card away. */
function whereIs(match: Match, card: Card): string {
  const { piles } = knowledgeOf(match).position;
  const pile = piles.find(({ cards }) => cards.includes(card));
  const name = cardNamed(card, capitalised);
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
      ? `under the ${cardNamed(covering)}`
      : `under ${above} cards`;
  return `${name} is in ${pile.name}, ${depth}.`;
}

function describePile(pile: PileView): string {
  const { name, faceDown, cards, seenThrough, movable, marksExit, isFinished, pass } = pile;
  const hidden = faceDown > 0 ? [`${counted(faceDown, 'card')} face down`] : [];
  const faces = cards.map((card) => cardNamed(card) + (seenThrough.includes(card) ? ' face down' : ''));
  const contents = [...hidden, ...faces].join(', ') || 'empty';
  const remarks = [
    ...(marksExit ? movable.map((card) => `${cardNamed(card, capitalised)} can leave.`) : []),
    ...(isFinished ? ['Finished.'] : []),
    ...(pass ? [`Pass ${pass.current} of ${pass.limit}.`] : []),
  ];
  return [`${capitalised(name.replace(/^the /, ''))}: ${contents}.`, ...remarks].join(' ');
}
