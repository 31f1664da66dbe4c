import { itemAt, upTo } from '../../../basics/lists.js';
import { andThen, collect, mapResult, ok, refuse, type Result } from '../../../basics/result.js';
import { counted, quote } from '../../../basics/text.js';
import { cardsLeft, KING, type Suit, SUITS } from '../../../cards/card.js';
import { wholeSuit } from '../../../cards/deck.js';
import { parseSuit } from '../../../cards/notation.js';
import type { Layout, LayoutLine } from '../../../engine/formats.js';
import type { Choices } from '../../../engine/option.js';
import type { Position } from '../../../engine/position.js';
import { labelsFrom } from '../../../notation/layout-text.js';
import {
  cardOfWord,
  cardsOf,
  cardsOfLine,
  checkWholeDeck,
  isEmptyPile,
  type PlacedCard,
  refuseAt,
  writePileLine,
  wrongPileCount,
} from '../../../notation/layout.js';
import { DECK_LABELS, writeTalon } from '../../shared/deck.js';
import { SUIT_PILE_LABELS } from '../../../notation/suit-piles.js';
import { readTablePile, withCoveredCardsDown } from '../../shared/table-piles.js';
import { withRunsRemoved } from './moves.js';
import { type SpiderRules, SUIT_COUNTS } from './options.js';
import {
  arrange,
  CARD_COUNT,
  deckOf,
  finishedSuits,
  PILE_COUNT,
  type SpiderPosition,
  tablePilesOf,
  twoDecks,
} from './position.js';

export const LAYOUT_LABELS = labelsFrom({
  Talon: DECK_LABELS.Talon,
  Foundations: [...SUIT_PILE_LABELS, 'runs', 'finished'],
});

const DEALT_CARDS = 54;

type Parts = { readonly deck: PlacedCard[]; readonly piles: PlacedCard[][]; readonly runs: PlacedCard[][] };

const allOf = ({ deck, piles, runs }: Parts): PlacedCard[] => [deck, ...runs, ...piles].flat();

function readParts({ labelled, piles }: Layout): Result<Parts> {
  const lines = collect([labelled.get('Talon'), ...piles], cardsOfLine);
  return andThen(lines, ([deck = [], ...table]) =>
    mapResult(readRuns(labelled.get('Foundations')), (runs) => ({ deck, piles: table, runs })),
  );
}

const runOf = (suit: Suit, line: number): PlacedCard[] =>
  wholeSuit(suit).map((card) => ({ card, isFaceDown: false, line }));

/** Each as `S-K`, `KS` or its suit alone. `S-0` is a place with no run yet. */
function readRuns(line: LayoutLine | undefined): Result<PlacedCard[][]> {
  if (!line || isEmptyPile(line.words)) return ok([]);
  const words = line.words.filter((word) => !/^.+-0$/.test(word));
  return collect(words, (word) => {
    const king = cardOfWord(word);
    const suit = king?.rank === KING ? king.suit : parseSuit(word.replace(/-k$/i, ''));
    return suit
      ? ok(runOf(suit, line.number))
      : refuseAt(line.number, `${quote(word)} is not a finished run. Write S-K for one of spades.`);
  });
}

/** Unless the file says, the fewest suits that have its cards. */
export function rulesOfLayout(layout: Layout, stated: Choices): Choices {
  const parts = 'suits' in stated ? undefined : readParts(layout);
  const known = parts?.ok ? cardsOf(allOf(parts.value)).filter(({ isKnown }) => isKnown) : [];
  const suits = SUIT_COUNTS.find((count) => known.every((card) => twoDecks(count).includes(card)));
  return known.length > 0 ? { suits: `${suits}` } : {};
}

/** With no line for them, the runs whose cards are all missing are finished, if that accounts for every card. */
function withMissingRuns(parts: Parts, rules: SpiderRules): Parts {
  const placed = cardsOf(allOf(parts));
  const missing = cardsLeft(twoDecks(rules.suits), placed);
  const wanted = (CARD_COUNT - placed.length) / KING;
  const possible = SUITS.flatMap((suit) => {
    const counts = wholeSuit(suit).map((card) => missing.filter((each) => each === card).length);
    return upTo(Math.min(...counts)).map(() => suit);
  });
  const isSettled =
    possible.length === wanted || (Number.isInteger(wanted) && wanted > 0 && new Set(possible).size === 1);
  return isSettled ? { ...parts, runs: possible.slice(0, wanted).map((suit) => runOf(suit, 0)) } : parts;
}

export function readLayout(layout: Layout, rules: SpiderRules): Result<SpiderPosition> {
  const talon = layout.labelled.get('Talon');
  if (!talon) return refuse('a Spider layout needs a "Talon:" line, even an empty one.');
  const read = readParts(layout);
  if (!read.ok) return read;
  if (layout.piles.length !== PILE_COUNT) return wrongPileCount('Spider', PILE_COUNT, layout.piles.length);

  const parts = layout.labelled.has('Foundations') ? read.value : withMissingRuns(read.value, rules);
  const whole = checkWholeDeck(allOf(parts), twoDecks(rules.suits));
  if (!whole.ok) return refuse(`${whole.reason} It was read as Spider with ${counted(rules.suits, 'suit')}.`);
  if (parts.deck.length % PILE_COUNT !== 0) {
    return refuseAt(
      talon.number,
      `Spider's deck holds whole rows of ten, not ${counted(parts.deck.length, 'card')}.`,
    );
  }
  const piles = collect(withCoveredCardsDown(parts.piles, isUnmarkedDeal(parts)), (pile) =>
    readTablePile(pile),
  );
  return mapResult(piles, (table) => {
    const finished = parts.runs.map((run) => itemAt(run, 0).card.suit);
    const position = arrange({ deck: cardsOf(parts.deck), table, finished }, rules);
    return { ...withRunsRemoved({ position, events: [] }).position, score: position.score };
  });
}

/** Programs differ in which four piles get the sixth card. */
const isUnmarkedDeal = ({ deck, piles }: Parts): boolean =>
  deck.length === CARD_COUNT - DEALT_CARDS &&
  piles.flat().length === DEALT_CARDS &&
  piles.every((pile) => [5, 6].includes(pile.length) && !pile.some(({ isFaceDown }) => isFaceDown));

export function writeLayout(position: Position): string[] {
  const runs = finishedSuits(position).map((suit) => `${suit}-K`);
  return [
    writeTalon(deckOf(position)),
    ...(runs.length > 0 ? [`Foundations: ${runs.join(' ')}`] : []),
    ...tablePilesOf(position).map((pile) => writePileLine(pile.cards, pile.faceDown)),
  ];
}
