import { collect, mapResult, ok, refuse, type Result } from '../../../basics/result.js';
import { counted, quote } from '../../../basics/text.js';
import { Card } from '../../../cards/card.js';
import type { Layout, LayoutLine } from '../../../engine/formats.js';
import { parseWholeNumber } from '../../../engine/option.js';
import { labelsFrom } from '../../../notation/layout-text.js';
import { cardsOf, cardsOfLine, checkWholeDeck, refuseAt } from '../../../notation/layout.js';
import { DECK_LABELS, writeDeckLines } from '../../shared/deck.js';
import { cardsLeftOut, readTiers, writeTiers } from '../../shared/tiers-text.js';
import type { TriPeaksRules } from './options.js';
import { DECK_SIZE, PEAKS, PLACE_COUNT } from './peaks.js';
import { arrange, deckOf, discardOf, type TriPeaksPosition } from './position.js';

export const LAYOUT_LABELS = labelsFrom({ ...DECK_LABELS, Streak: ['streak'] });

export function readLayout({ labelled, piles }: Layout, rules: TriPeaksRules): Result<TriPeaksPosition> {
  const talon = labelled.get('Talon');
  if (!talon) return refuse('a TriPeaks layout needs a "Talon:" line, even an empty one.');
  const tiers = readTiers('TriPeaks', PEAKS, piles);
  const lines = collect([talon, labelled.get('Waste')], cardsOfLine);
  if (!tiers.ok) return tiers;
  if (!lines.ok) return lines;

  // With no discard, it is a fresh deal, whose next card starts one.
  const [undealt = [], waste = []] = lines.value;
  const [deck, shown] = waste.length > 0 ? [undealt, waste] : [undealt.slice(1), undealt.slice(0, 1)];
  const inPeaks = tiers.value.flatMap((placed) => placed ?? []);
  const isUnderWay = waste.length > 0 && (inPeaks.length < PLACE_COUNT || deck.length < DECK_SIZE);
  const discard = [...(isUnderWay ? cardsLeftOut([...inPeaks, ...deck, ...shown]) : []), ...shown];
  const whole = checkWholeDeck([...inPeaks, ...deck, ...discard], Card.all);
  if (!whole.ok) return whole;
  if (deck.length > DECK_SIZE) {
    return refuseAt(
      talon.number,
      `the deck holds ${deck.length} cards, but only ${DECK_SIZE} are dealt there.`,
    );
  }
  const places = tiers.value.map((placed) => placed?.card);
  return mapResult(readStreak(labelled.get('Streak'), PLACE_COUNT - inPeaks.length), (streak) =>
    arrange({ places, deck: cardsOf(deck), discard: cardsOf(discard), streak }, rules),
  );
}

function readStreak(line: LayoutLine | undefined, played: number): Result<number> {
  if (!line) return ok(0);
  const text = line.words.join(' ');
  const streak = parseWholeNumber(text, 0, played);
  return streak === undefined
    ? refuseAt(line.number, `${quote(text)} is not a streak of the ${counted(played, 'card')} played.`)
    : ok(streak);
}

export const writeLayout = (position: TriPeaksPosition): string[] => [
  ...writeDeckLines(deckOf(position), discardOf(position)),
  ...(position.streak > 0 ? [`Streak: ${position.streak}`] : []),
  ...writeTiers(PEAKS, position),
];
