import { expect } from 'vitest';
import { parseCard } from '../../source/cards/notation.js';
import { legalTransfers } from '../../source/engine/legal-moves.js';
import { mayBuild } from '../../source/games/shared/builds.js';
import { suitHeight } from '../../source/engine/position.js';
import { isSurelySafe } from '../../source/games/klondike/solver/safe-cards.js';
import { writeMove } from '../../source/notation/move-text.js';

const CARD = '((?:10|[2-9AJQK])[CDHS])';
const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const numberOf = (word) =>
  ({ once: 1, twice: 2 })[word] ?? (NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word));

/** Holds each sentence of a Klondike reason against what was then played. An unknown sentence fails. */
export function expectTrueOf(reason, turns) {
  const [{ before, events: first }] = turns;
  const events = turns.flatMap((turn) => turn.events);
  const travels = events.filter(({ kind }) => kind === 'moved' || kind === 'went-up');
  const address = (index) => before.piles[index].address;
  const next = (card) => travels.find(({ cards }) => `${cards[0]}` === card);
  const firstTurn = events.findIndex(({ kind }) => kind === 'turned');
  const draws = turns.findIndex(({ move }) => move.kind !== 'draw');
  const isTurnOf = (pile, hidden) =>
    address(events[firstTurn].pile) === pile &&
    before.piles[events[firstTurn].pile].faceDown === numberOf(hidden);
  const isSentUp = (card) =>
    `${first[0].cards}` === card && address(first[0].to) === 'f' && isSurelySafe(before, first[0].cards[0]);
  const landsOn = (card, parent) =>
    travels.some(({ cards, onto }) => `${cards[0]}` === card && `${onto}` === parent);
  const table = before.piles.slice(6);
  const isOnTop = (card) => table.some(({ top }) => `${top}` === card);
  const isUp = (card) => suitHeight(before, parseCard(card).suit) >= parseCard(card).rank;
  const landing = ({ onto, to }) => {
    if (!onto) return before.piles[to].isEmpty ? 'an empty pile' : `pile ${address(to)} once that is empty`;
    return isOnTop(`${onto}`) ? `${onto}` : `${onto} once that is ${isUp(`${onto}`) ? 'back down' : 'free'}`;
  };
  /** Whether none of these cards is up, or lies on a face-up card of the table. */
  const areWaiting = (list) =>
    list
      .split(/, | or /)
      .every((card) => !isUp(card) && !table.some(({ faceUp }) => faceUp.slice(1).includes(parseCard(card))));
  const areChildren = (list, card) =>
    areWaiting(list) && list.split(/, | or /).every((child) => mayBuild(parseCard(child), parseCard(card)));
  /** The moves that the card had while it lay on top of the discard, during these draws. */
  const passedMoves = (card) =>
    turns
      .slice(0, draws < 0 ? undefined : draws)
      .flatMap((turn) => (`${turn.before.piles[1].top}` === card ? legalTransfers(turn.before) : []))
      .filter((move) => `${move.card}` === card);
  const hiding = 'pile (\\d), which hides (\\w+) cards?';

  const CLAIMS = {
    [`It turns over a card in ${hiding}`]: (pile, hidden) =>
      first.includes(events[firstTurn]) && isTurnOf(pile, hidden),
    [`${CARD} is safe to send up, and turns over a card in ${hiding}`]: (card, pile, hidden) =>
      isSentUp(card) && first.includes(events[firstTurn]) && isTurnOf(pile, hidden),
    [`${CARD} is safe to send up: no card can need it on the table`]: isSentUp,
    [`It lets ${CARD} leave ${hiding}`]: (card, pile, hidden) =>
      isTurnOf(pile, hidden) && `${events[firstTurn - 1].cards[0]}` === card,
    [`Draw (\\w+)(?: times)?, to ${CARD}, which (goes up|takes|goes on) ?(.*)`]: (count, card, use, other) =>
      draws === numberOf(count) &&
      `${turns[draws].before.piles[1].top}` === card &&
      (use === 'takes'
        ? landsOn(other.split(' ')[0], card) &&
          other.endsWith('from its suit pile') === isUp(other.split(' ')[0])
        : use === 'goes up'
          ? address(next(card).to) === 'f'
          : landing(next(card)) === other),
    [`Draw (\\w+)(?: times)?: ${CARD} goes up on the way`]: (count, card) =>
      turns
        .slice(0, numberOf(count))
        .some((turn) => turn.events.some(({ kind, cards }) => kind === 'went-up' && `${cards}` === card)),
    [`Draw (\\w+)(?: times)?, (?:on the way to ${CARD}|and then look at the table again)`]: (count, card) =>
      draws === numberOf(count) &&
      (card ? address(next(card).from) === 'w' : address(travels[0].from) !== 'w'),
    'Draw to see more of the deck, where (\\d+) cards? (?:is|are) still unseen': (count) =>
      draws !== 0 && before.piles[0].faceDown === Number(count),
    [`It lets ${CARD} go up`]: (card) =>
      travels.some(({ cards, to }) => `${cards}` === card && address(to) === 'f'),
    [`It makes a place for ${CARD}`]: (card) => travels.slice(1).some(({ cards }) => `${cards[0]}` === card),
    [`Taking ${CARD} out of the deck brings ${CARD} within reach`]: (card, other) =>
      `${first[0].cards}` === card && address(next(other).from) === 'w',
    [`Take ${CARD} while it is on top, so that it need not be drawn again`]: (card) =>
      `${first[0].cards}` === card && address(first[0].from) === 'w',
    [`It puts ${CARD} on its suit pile`]: (card) =>
      `${first[0].cards}` === card && address(first[0].to) === 'f',
    'It empties pile (\\d)': (pile) =>
      address(first[0].from) === pile && turns[0].position.piles[first[0].from].isEmpty,
    [`It uncovers ${CARD}`]: (card) =>
      `${before.piles[first[0].from].cards.at(-1 - first[0].cards.length)}` === card,
    [`Leave ${CARD} down: ${CARD} will need it`]: (card, child) => isOnTop(card) && landsOn(child, card),
    [`Leave ${CARD} down: (.*) may need it`]: (card, children) =>
      `${first[0].cards}` !== card &&
      isOnTop(card) &&
      areChildren(children, card) &&
      suitHeight(before, parseCard(card).suit) === parseCard(card).rank - 1,
    'Knowing what it holds shows which cards to play, and the ones passed come round again': () =>
      draws !== 0 && before.piles[1].isEmpty && before.pass === 1,
    [`Pass ${CARD}: (.*) may need it on the table`]: (card, children) =>
      passedMoves(card).some(({ to }) => to === 'f') && areChildren(children, card),
    [`Pass ${CARD}: (.*) may need its place`]: (card, rivals) =>
      passedMoves(card).length > 0 &&
      areWaiting(rivals) &&
      rivals.split(/, | or /).every((rival) => parseCard(rival).rank === parseCard(card).rank),
    [`Pass ${CARD}: its turn comes later`]: (card) =>
      passedMoves(card).length > 0 && next(card) !== undefined,
    [`Pass ${CARD}: (?:it is not needed yet|taking it would change which cards come to the top)`]: (card) =>
      passedMoves(card).length > 0,
  };
  for (const sentence of reason.split(/\. ?/).filter(Boolean)) {
    const verdicts = Object.entries(CLAIMS).flatMap(([pattern, holds]) => {
      const match = new RegExp(`^${pattern}$`).exec(sentence);
      return match ? [holds(...match.slice(1))] : [];
    });
    expect(verdicts, `${sentence}: ${turns.slice(0, 12).map(({ move }) => writeMove(move))}`).toEqual([true]);
  }
}
