import { collect, mapResult, refuse, type Result } from '../../../basics/result.js';
import { Stack } from '../../../basics/stack.js';
import { Card } from '../../../cards/card.js';
import type { Layout } from '../../../engine/formats.js';
import { labelsFrom } from '../../../notation/layout-text.js';
import {
  cardsOf,
  cardsOfLine,
  checkWholeDeck,
  type PlacedCard,
  refuseAt,
  writePileLine,
  wrongPileCount,
} from '../../../notation/layout.js';
import { readSuitPiles, SUIT_PILE_LABELS, writeSuitPiles } from '../../../notation/suit-piles.js';
import { DECK_LABELS, writeDeckLines } from '../../shared/deck.js';
import { readPass } from '../../shared/passes.js';
import { readTablePile, type TableCards, withCoveredCardsDown } from '../../shared/table-piles.js';
import type { KlondikeRules } from './options.js';
import { TablePile } from './piles.js';
import {
  type Arrangement,
  deckOf,
  discardOf,
  type KlondikePosition,
  TABLE_PILE_COUNT,
  tablePilesOf,
} from './position.js';

export const LAYOUT_LABELS = labelsFrom({
  ...DECK_LABELS,
  Foundations: SUIT_PILE_LABELS,
  Pass: ['pass'],
});

export function readLayout({ labelled, piles }: Layout, rules: KlondikeRules): Result<Arrangement> {
  if (!labelled.has('Talon')) return refuse('a Klondike layout needs a "Talon:" line, even an empty one.');
  const lines = collect([labelled.get('Talon'), labelled.get('Waste'), ...piles], cardsOfLine);
  if (!lines.ok) return lines;
  const [talon = [], waste = [], ...tableLines] = lines.value;
  // Klondike-Solver writes the discard, top first, before the arrow of the talon line.
  const drawn = talon.slice(0, labelled.get('Talon')?.beforeArrow ?? 0).reverse();
  if (drawn[0] && waste[0]) {
    return refuseAt(
      drawn[0].line,
      `the cards before "==>" are the discard, but so is line ${waste[0].line}.`,
    );
  }
  const [deck, discard] = [talon.slice(drawn.length), [...waste, ...drawn]];
  const suitPiles = readSuitPiles(labelled.get('Foundations'));
  if (!suitPiles.ok) return suitPiles;
  const whole = checkWholeDeck([...lines.value, ...suitPiles.value].flat(), Card.all);
  if (!whole.ok) return whole;
  if (piles.length !== TABLE_PILE_COUNT) return wrongPileCount('Klondike', TABLE_PILE_COUNT, piles.length);
  const table = collect(withCoveredCardsDown(tableLines, isUnmarkedDeal(tableLines)), readBuild);
  if (!table.ok) return table;
  return mapResult(readPass(labelled.get('Pass'), rules.passes), (pass) => ({
    deck: cardsOf(deck),
    discard: cardsOf(discard),
    suitPiles: suitPiles.value.map(cardsOf),
    table: table.value,
    pass,
  }));
}

/** Piles with the shape of a fresh deal and no marks, unless they all happen to be builds. */
const isUnmarkedDeal = (piles: readonly PlacedCard[][]): boolean =>
  piles.every((pile, index) => pile.length === index + 1 && !pile.some(({ isFaceDown }) => isFaceDown)) &&
  !collect(piles, readBuild).ok;

const readBuild = (placed: readonly PlacedCard[]): Result<TableCards> =>
  readTablePile(placed, (card, below) =>
    card.isKnown
      ? new TablePile(new Stack<Card>().push(below), 1).mayLand(card)
      : refuse(`the card on ${below} is face up, so it cannot be unknown.`),
  );

export function writeLayout(position: KlondikePosition): string[] {
  return [
    ...writeDeckLines(deckOf(position), discardOf(position)),
    ...writeSuitPiles(position),
    ...(position.pass > 1 ? [`Pass: ${position.pass}`] : []),
    ...tablePilesOf(position).map((pile) => writePileLine(pile.cards, pile.faceDown)),
  ];
}
