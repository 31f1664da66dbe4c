import { collect, ok, refuse, type Result } from '../../../basics/result.js';
import { Card, KING } from '../../../cards/card.js';
import type { Layout } from '../../../engine/formats.js';
import { labelsFrom } from '../../../notation/layout-text.js';
import {
  cardsOf,
  cardsOfLine,
  checkWholeDeck,
  type PlacedCard,
  refuseAt,
  writePileLine,
} from '../../../notation/layout.js';
import { DECK_LABELS, writeDeckLines } from '../../shared/deck.js';
import { readPass } from '../../shared/passes.js';
import { cardsLeftOut, readTiers, writeTiers } from '../../shared/tiers-text.js';
import type { PyramidRules } from './options.js';
import { TOTAL } from './piles.js';
import { arrange, DECK_SIZE, deckOf, discardOf, outOf, PYRAMID, type PyramidPosition } from './position.js';

export const LAYOUT_LABELS = labelsFrom({ ...DECK_LABELS, Removed: ['removed', 'out'], Pass: ['pass'] });

export function readLayout({ labelled, piles }: Layout, rules: PyramidRules): Result<PyramidPosition> {
  const talon = labelled.get('Talon');
  if (!talon) return refuse('a Pyramid layout needs a "Talon:" line, even an empty one.');
  const tiers = readTiers('Pyramid', PYRAMID, piles);
  const lines = collect([talon, labelled.get('Waste'), labelled.get('Removed')], cardsOfLine);
  const pass = readPass(labelled.get('Pass'), rules.passes);
  if (!tiers.ok) return tiers;
  if (!lines.ok) return lines;
  if (!pass.ok) return pass;

  const [deck = [], discard = [], listed = []] = lines.value;
  const inPyramid = tiers.value.flatMap((placed) => placed ?? []);
  const inPlay = [...inPyramid, ...deck, ...discard];
  const out = labelled.has('Removed') ? listed : cardsLeftOut(inPlay);
  const whole = checkWholeDeck([...inPlay, ...(isAllPairs(out) ? out : listed)], Card.all);
  if (!whole.ok) return whole;
  if (!isAllPairs(out)) return refuse('the removed cards are not all kings and pairs that add up to 13.');
  const hidden = inPyramid.find(({ isFaceDown }) => isFaceDown);
  if (hidden) {
    return refuseAt(hidden.line, `${hidden.card} is face down, but the whole pyramid lies face up.`);
  }
  if (deck.length + discard.length > DECK_SIZE) {
    return refuseAt(
      talon.number,
      `the deck and the discard hold ${deck.length + discard.length} cards, but only ${DECK_SIZE} are dealt there.`,
    );
  }
  const places = tiers.value.map((placed) => placed?.card);
  return ok(
    arrange(
      { places, deck: cardsOf(deck), discard: cardsOf(discard), out: cardsOf(out), pass: pass.value },
      rules,
    ),
  );
}

function isAllPairs(placed: readonly PlacedCard[]): boolean {
  const count = (rank: number): number => placed.filter(({ card }) => card.rank === rank).length;
  return placed.every(
    ({ card }) => card.rank === KING || (card.isKnown && count(card.rank) === count(TOTAL - card.rank)),
  );
}

export function writeLayout(position: PyramidPosition): string[] {
  const out = outOf(position).cards;
  return [
    ...writeDeckLines(deckOf(position), discardOf(position)),
    ...(out.length > 0 ? [`Removed: ${writePileLine(out)}`] : []),
    ...(position.pass > 1 ? [`Pass: ${position.pass}`] : []),
    ...writeTiers(PYRAMID, position),
  ];
}
