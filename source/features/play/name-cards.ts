import { toGive, toType } from '../../basics/phrases.js';
import { collect, ok, refuse, type Result } from '../../basics/result.js';
import { listed, quote } from '../../basics/text.js';
import { Card, cardsLeft } from '../../cards/card.js';
import { cardWord, parseCard, parseRank } from '../../cards/notation.js';
import { hasUnknownCards, unnamedCards } from '../../engine/knowledge.js';
import { cardsToName } from '../../engine/unknown-cards.js';
import { command, type Typed } from '../../language/command.js';
import { operandWords } from '../../language/operands.js';
import { cardsAt } from '../../match/corrections.js';
import { knowledgeOf, type Match, perform, positionOf } from '../../match/match.js';
import { cardQuestion } from '../../match/notices.js';
import { splitWords } from '../../notation/layout-text.js';
import { cardOfWord } from '../../notation/layout.js';
import { refused, told } from '../../session/results.js';
import type { CommandResult, Session } from '../../session/session.js';
import { withProgress } from '../../session/trail.js';
import { isListOfCards } from './parse-move.js';

export const is = command({
  name: 'is',
  group: 'Moves',
  summary: 'Name the unknown card that has turned over',
  details: [`The card alone will do, and several can be named at once. ${toGive('undo')} takes a name back.`],
  needs: 'deck',
  takes: { usage: 'CARD', parse: parseNames, complete: unseenCards },
  bare: {
    parse: (typed) => (isListOfCards(typed.words) ? parseNames(typed) : undefined),
    complete: (typed) => (typed.words.every(parseCard) ? unseenCards(typed) : []),
  },
  run: nameCards,
});

/** Where the cards are all of one suit, a rank names one. */
function parseNames({ words: typed, session }: Typed): Result<Card[]> {
  const [suit, otherSuit] = new Set(session.match.start.everyCard?.map((card) => card.suit));
  const words = operandWords(splitWords(typed.join(' ')));
  if (words.length === 0) return refuse(`Name the card: ${toGive('is 7h')}.`);
  return collect(words, (word) => {
    const rank = parseRank(word);
    const card = rank && suit && !otherSuit ? Card.of(rank, suit) : cardOfWord(word);
    return card?.isKnown
      ? ok(card)
      : refuse(`${quote(word)} is not a card. Cards are written 3h, 10c or qs.`);
  });
}

function unseenCards({ words, session: { match } }: Typed): string[] {
  const cards = cardQuestion(match) ? unnamedCards(positionOf(match)) : [];
  return cardsLeft(
    cards,
    words.flatMap((word) => parseCard(word) ?? []),
  ).map(cardWord);
}

/** Each name is a step of undo. If one is refused, none is taken. */
export function nameCards(session: Session, cards: readonly Card[]): CommandResult {
  let { match } = session;
  for (const [index, card] of cards.entries()) {
    const workedOut = index === cards.length - 1 ? lastCardAmong(session.match, cards) : undefined;
    if (workedOut === card) break;
    if (workedOut) {
      return refused(
        session,
        `That cannot be ${card}: only ${workedOut} is left.${wayToMend(session.match, card)}`,
      );
    }
    const next = perform(match, { name: 'is', card });
    if (!next.ok) return refused(session, next.reason + wayToMend(session.match, card));
    match = next.value;
  }
  const isComplete = !hasUnknownCards(positionOf(match));
  const text = `Noted ${listed(cards.map(String), 'and')}.${isComplete ? ' The last card follows from the rest, so all are known.' : ''}`;
  return told(withProgress(session, match), text);
}

/** A name that is taken often shows that an earlier one was wrong. */
const wayToMend = (match: Match, card: Card): string =>
  cardQuestion(match) &&
  !unnamedCards(positionOf(match)).includes(card) &&
  cardsAt(knowledgeOf(match).position, { card }).length > 0
    ? ` If that was a slip, ${toType(`correct ${cardWord(card)} to CARD`)} mends it.`
    : '';

/** The card that follows from the rest, if the last of these names is for that very card. */
function lastCardAmong(match: Match, cards: readonly Card[]): Card | undefined {
  const position = positionOf(match);
  const [last, other] = cardsLeft(unnamedCards(position), cards.slice(0, -1));
  return cards.length > 1 && !other && cardsToName(match.game, position).length === cards.length
    ? last
    : undefined;
}
