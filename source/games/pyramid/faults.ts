import type { Contrast, Diagnosis, Fault } from '../../engine/coach.js';
import { beforeFirstDraw, type Move, partnerIn } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { DRAWN_PAST } from '../shared/faults.js';
import { placeHolding } from '../shared/tiers.js';
import { cardsOfMove, inRow, strandedBy } from './coach/reasons.js';
import type { PyramidRules } from './rules/options.js';
import { discardOf } from './rules/position.js';

const WRONG_PARTNER: Fault = {
  name: 'wrong-partner',
  title: 'The wrong partner',
  advice:
    'Before you pair a card, count the others of its rank, and see which card of the pyramid needs it most.',
};

export const FAULTS = [WRONG_PARTNER, DRAWN_PAST];

export function diagnose(rules: PyramidRules, { start, move, better }: Contrast): Diagnosis | undefined {
  const pairs = better.flatMap((each) =>
    each.kind === 'transfer' && partnerIn(each) ? [cardsOfMove(each)] : [],
  );
  if (move.kind === 'draw') return drawnPast(start, better);
  const stranded = strandedBy(start, move, rules);
  if (stranded) {
    return {
      fault: WRONG_PARTNER,
      because: `${stranded.needs} is the last card that ${inRow(start, stranded.card)} can pair with.`,
    };
  }
  for (const card of cardsOfMove(move)) {
    const other = pairs
      .find((cards) => cards.includes(card))
      ?.find((each) => !cardsOfMove(move).includes(each));
    if (other && placeHolding(start, other)) {
      return { fault: WRONG_PARTNER, because: `It spends ${card}, which ${inRow(start, other)} needs.` };
    }
  }
  return undefined;
}

/** A draw covers the discard's top card, which the better line takes first. */
function drawnPast(start: Position, better: readonly Move[]): Diagnosis | undefined {
  const { top } = discardOf(start);
  const taken = beforeFirstDraw(better).find(
    (move) => move.kind === 'transfer' && cardsOfMove(move).some((card) => card === top),
  );
  const partner = taken?.kind === 'transfer' ? cardsOfMove(taken).find((card) => card !== top) : undefined;
  return (
    partner && { fault: DRAWN_PAST, because: `Drawing covers ${top}, which ${inRow(start, partner)} needs.` }
  );
}
