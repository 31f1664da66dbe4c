import { itemAt, upTo } from '../../basics/lists.js';
import { andThen, collect, mapResult, ok, refuse, type Result } from '../../basics/result.js';
import { counted } from '../../basics/text.js';
import { Card, cardsLeft } from '../../cards/card.js';
import { cardCell } from '../../cards/notation.js';
import type { DealFormat, Labels, LayoutLine } from '../../engine/formats.js';
import type { Table } from '../../engine/pile.js';
import { listExtent, wordsOfList } from '../../notation/card-list.js';
import { isPile, labelOf } from '../../notation/layout-extent.js';
import { parseLayout, splitLine } from '../../notation/layout-text.js';
import {
  cardsOf,
  cardsOfLine,
  isEmptyPile,
  layoutLine,
  linesWhile,
  type PlacedCard,
  refuseAt,
  writePileLine,
} from '../../notation/layout.js';
import { displayTiers, inRows, type Place, placesOf, type Tiers } from './tiers.js';

/* Tiers as text: a line for each row, with "--" for a place that is empty. */

const GONE = '--';
export const isGone = (word: string): boolean => /^(-+|\.+|_+)$/.test(word);

/** By place. */
export type CardsInTiers = ReadonlyArray<PlacedCard | undefined>;

export function readTiers(title: string, tiers: Tiers, lines: readonly LayoutLine[]): Result<CardsInTiers> {
  const { rowLengths, covers } = tiers;
  if (lines.length !== rowLengths.length) {
    return refuse(
      `${title} has ${rowLengths.length} rows, not ${lines.length}. Write "${GONE}" for each card that is gone.`,
    );
  }
  const rows = collect(lines, (line, row) => readRow(line, row, itemAt(rowLengths, row)));
  return andThen(rows, (read) => {
    const cards = read.flat();
    for (const [place, placed] of cards.entries()) {
      const cover = placed
        ? undefined
        : itemAt(covers, place)
            .map((each) => cards[each])
            .find((each) => each);
      if (cover) {
        return refuseAt(
          cover.line,
          `${cover.card} is still there, so the card that it lies on cannot be gone.`,
        );
      }
    }
    return ok(cards);
  });
}

function readRow(line: LayoutLine, row: number, length: number): Result<Array<PlacedCard | undefined>> {
  const { words, number } = line;
  if (isEmptyPile(words)) return ok(upTo(length).map(() => undefined));
  if (words.length !== length) {
    return refuseAt(
      number,
      `row ${row + 1} has ${counted(length, 'place')}, not ${words.length}. Write "${GONE}" for a card that is gone.`,
    );
  }
  return collect(words, (word, index) =>
    isGone(word)
      ? ok(undefined)
      : mapResult(cardsOfLine({ number: line.lines?.[index] ?? number, words: [word] }), ([card]) => card),
  );
}

/** A layout need not list the cards that have left play, unless it has unknown ones that could be taken for them. */
export function cardsLeftOut(placed: readonly PlacedCard[]): PlacedCard[] {
  const cards = cardsOf(placed);
  return cards.every(({ isKnown }) => isKnown)
    ? cardsLeft(Card.all, cards).map((card) => ({ card, isFaceDown: false, line: 0 }))
    : [];
}

export const writeTiers = (tiers: Tiers, table: Table): string[] =>
  inRows(tiers, placesOf(table)).map((row) =>
    row.map(({ cards, faceDown, isEmpty }) => (isEmpty ? GONE : writePileLine(cards, faceDown))).join(' '),
  );

/** Of line mode's boards: a cell and the space after it. */
const COLUMN_WIDTH = 6;

/** For line mode: each row with its number, and its cards where they lie. */
export function printTiers(tiers: Tiers, table: Table): string[] {
  const displays = displayTiers(tiers);
  const cellOf = ({ top, faceDown }: Place): string => (faceDown > 0 ? '-----' : top ? cardCell(top) : '');
  return inRows(tiers, placesOf(table)).map((row, index) =>
    row
      .reduce(
        (text, place) => text.padEnd(3 + COLUMN_WIDTH * itemAt(displays, place.place).column) + cellOf(place),
        `${index + 1}:`,
      )
      .trimEnd(),
  );
}

/**
 * A "Talon:" line and the rows. If the game is not named, the rows must have its very shape. A whole pyramid has that of
 * Klondike's piles too, so with `needsGap` a card must be gone as well.
 */
export const layoutInTiers = (
  name: string,
  { rowLengths }: Tiers,
  labels: Labels,
  { needsGap = false } = {},
): DealFormat => ({
  extent(lines, first, { game }) {
    const seen = new Set<string>();
    const rows: string[][] = [];
    const own = linesWhile(lines, first, rowLengths.length + labels.size, (line) => {
      const [label, { words }] = [labelOf(line, labels), splitLine(line.text)];
      if (label !== undefined) {
        return (
          seen.size < seen.add(label).size && (rows.length === 0 || !labelOf(itemAt(lines, first), labels))
        );
      }
      return (
        rows.length < rowLengths.length &&
        (isPile(line, labels) || words.some(isGone)) &&
        rows.push(words) > 0
      );
    });
    const hasShape = rowLengths.every((length, row) => rows[row]?.length === length);
    const isPlain = game === undefined && hasShape && (!needsGap || rows.flat().some(isGone));
    return seen.has('Talon') && (game === name || isPlain) ? own.length : 0;
  },
  read: (lines) => parseLayout(lines, labels),
});

/** 52 cards in the order of dealing, however they are broken into lines. Other games have such lists, so this one must be named. */
export const listInTiers = (name: string, tiers: Tiers): DealFormat => ({
  name: 'a list of cards',
  toldBy: 'cards',
  orders: ['rows'],
  extent: (lines, first, hints) => (hints.game === name ? listExtent(lines, first, hints) : 0),
  read(lines) {
    const words = wordsOfList(lines);
    const talon = layoutLine(words.slice(tiers.covers.length));
    return ok({
      labelled: new Map([['Talon', talon]]),
      piles: inRows(tiers, words).map((row) => layoutLine(row)),
    });
  },
});
