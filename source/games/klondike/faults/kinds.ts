import type { Fault } from '../../../engine/coach.js';
import { BURIED, DRAWN_PAST, PLACE_TAKEN, UP_TOO_SOON } from '../../shared/faults.js';

export const WRONG_KING: Fault = {
  name: 'wrong-king',
  title: 'The wrong king',
  advice: 'Give a gap to a king that frees cards, or that a waiting queen can go on. Until then, keep it.',
};

export const WRONG_PILE: Fault = {
  name: 'wrong-pile',
  title: 'The wrong pile opened',
  advice: 'Where two piles need one place, look at what each is holding down before you choose.',
};

export const DECK_ORDER: Fault = {
  name: 'deck-order',
  title: "The deck's order spoilt",
  advice: 'In draw 3, each card taken regroups those behind it. Take them from the back first.',
};

export const FAULTS = [WRONG_KING, UP_TOO_SOON, WRONG_PILE, PLACE_TAKEN, BURIED, DRAWN_PAST, DECK_ORDER];
