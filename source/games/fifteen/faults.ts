import { unwrap } from '../../basics/result.js';
import { rankInWords } from '../../cards/notation.js';
import type { Contrast, Diagnosis } from '../../engine/coach.js';
import type { Game } from '../../engine/game.js';
import { allMovable } from '../../engine/legal-moves.js';
import { tryLineAfter } from '../../search/snag.js';
import { BURIED, faultOnTable, GAP_SPENT, PLACE_TAKEN } from '../shared/faults.js';

export const FAULTS = [GAP_SPENT, BURIED, PLACE_TAKEN];

export function diagnose(game: Game, { start, move, better }: Contrast): Diagnosis | undefined {
  const { snag } = tryLineAfter(game, start, move, better);
  const found = snag && faultOnTable(start, start.piles, snag);
  if (found?.fault !== GAP_SPENT || move.kind === 'draw') return found;
  const { card } = move;
  const { position } = unwrap(game.play(start, move));
  const hasCompany = allMovable(position.piles, position).some(
    (each) => each !== card && each.rank === card.rank,
  );
  return hasCompany
    ? found
    : { ...found, because: `${found.because} No other ${rankInWords(card.rank)} is free to join it.` };
}
