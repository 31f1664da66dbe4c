import { groupedBy, itemAt } from '../../basics/lists.js';
import { inLinesOrOnScreen, toType } from '../../basics/phrases.js';
import { mapResult, ok, refuse, type Result } from '../../basics/result.js';
import { capitalised, clockTime, counted, inWords, listed } from '../../basics/text.js';
import { Card } from '../../cards/card.js';
import { cardInWords } from '../../cards/notation.js';
import { hasUnknownCards, unnamedCards } from '../../engine/knowledge.js';
import { DECK, type Pile, type Table } from '../../engine/pile.js';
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
import { isVacant, openDeckLines, type PileView, pileViews, runsOf } from '../../match/view.js';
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
  ...describeAll(
    pileViews(match.game, positionOf(match), match.isOpen).filter(({ isOutOfPlay }) => !isOutOfPlay),
  ),
  ...openDeckLines(match).map(
    (line) => `${respellCards(line, (card) => `${cardNamed(card)},`).slice(0, -1)}.`,
  ),
];

function describePiles(match: Match, operand: PileOperand): Result<string> {
  const address = addressIn(match.game.kind, operand);
  return mapResult(pilesNamed(positionOf(match), { ...operand, address }), () =>
    describeAll(
      pileViews(match.game, positionOf(match), match.isOpen).filter((pile) => pile.address === address),
    ).join(' '),
  );
}

/** From what the player knows, so it gives no hidden card away. */
function whereIs(match: Match, card: Card): string {
  const { position } = knowledgeOf(match);
  const places = position.piles.flatMap((pile) =>
    pile.cards.flatMap((each, index) => (each.isLike(card) ? [placeInWords(pile, index, position)] : [])),
  );
  const unseen = hasUnknownCards(position)
    ? unnamedCards(position).filter((each) => each === card).length
    : 0;
  const name = cardNamed(card, capitalised);
  if (places.length === 0) {
    return `${name} ${unseen > 0 ? 'has not been seen' : "is not in this game's deck"}.`;
  }
  const rest =
    unseen > 0 ? ` ${capitalised(inWords(unseen))} more ${unseen === 1 ? 'has' : 'have'} not been seen.` : '';
  return `${name} is ${places.join('; ')}.${rest}`;
}

function placeInWords(pile: Pile, index: number, table: Table): string {
  const { cards, address, name } = pile;
  const lyingOnIt = pile
    .coveredBy(table)
    .flatMap((cover) => cover.faceUp.map((card) => `the ${cardNamed(card)}`));
  if (lyingOnIt.length > 0) return `in ${name}, under ${listed(lyingOnIt, 'and')}`;
  const above = cards.length - 1 - index;
  if (address === DECK) return `in the deck, ${above === 0 ? 'on top' : `after ${counted(above, 'card')}`}`;
  const covering = cards[index + 1];
  const depth = !covering
    ? 'on top'
    : above === 1
      ? `under the ${cardNamed(covering)}`
      : `under ${above} cards`;
  return `in ${name}, ${depth}`;
}

const SHORTEST_RUN_ABRIDGED = 3;

/** A long run is told by its two ends. */
function facesInWords(pile: PileView): string[] {
  return runsOf(pile).flatMap((run) =>
    run.length >= SHORTEST_RUN_ABRIDGED
      ? `a run from ${cardNamed(itemAt(run, 0))} down to ${cardNamed(itemAt(run, -1))}`
      : run.map((card) => cardNamed(card) + (pile.seenThrough.includes(card) ? ' face down' : '')),
  );
}

/** The places of a row of tiers are told together, from the left. */
function describeAll(piles: readonly PileView[]): string[] {
  const rows = groupedBy(
    piles.filter(({ isInTiers }) => isInTiers),
    ({ name }) => name,
  );
  return [
    ...[...rows].map(
      ([name, row]) => `${capitalised(name)}: ${row.every(isVacant) ? 'empty' : describeRow(row)}.`,
    ),
    ...piles.filter(({ isInTiers }) => !isInTiers).map(describePile),
  ];
}

/** Places that are alike are counted: "three face down, one gone, five of hearts free". */
function describeRow(row: readonly PileView[]): string {
  const words = row.map((place) => {
    if (place.cards.length === 0) return isVacant(place) ? 'gone' : 'face down';
    return `${facesInWords(place).join()}${place.movable.length > 0 ? ' free' : ''}`;
  });
  return words
    .flatMap((word, index) => {
      if (itemAt(row, index).cards.length > 0) return word;
      const end = words.findIndex((other, later) => later > index && other !== word);
      return words[index - 1] === word ? [] : `${inWords((end < 0 ? words.length : end) - index)} ${word}`;
    })
    .join(', ');
}

/** For a game with tiers, where a move's own story does not say what can be played next. */
export function describeFreeCards(match: Match): string[] {
  const free = pileViews(match.game, positionOf(match)).flatMap(({ isInTiers, movable }) =>
    isInTiers ? movable : [],
  );
  return free.length > 0 ? [`Free: ${free.map((card) => cardNamed(card)).join(', ')}.`] : [];
}

function describePile(pile: PileView): string {
  const { name, faceDown, movable, marksExit, isFinished, pass, rowsLeft } = pile;
  const hidden = faceDown > 0 ? [`${counted(faceDown, 'card')} face down`] : [];
  const contents = [...hidden, ...facesInWords(pile)].join(', ') || 'empty';
  const remarks = [
    ...(marksExit ? movable.map((card) => `${cardNamed(card, capitalised)} can leave.`) : []),
    ...(isFinished ? ['Finished.'] : []),
    ...(rowsLeft ? [`${counted(rowsLeft, 'row')} left.`] : []),
    ...(pass ? [`Pass ${pass.current} of ${pass.limit}.`] : []),
  ];
  return [`${capitalised(name.replace(/^the /, ''))}: ${contents}.`, ...remarks].join(' ');
}
