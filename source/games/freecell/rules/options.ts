import { counted } from '../../../basics/text.js';
import { type Choices, chosen, isOn, wholeNumber } from '../../../engine/option.js';
import { AUTOPLAY } from '../../shared/autoplay.js';

export type FreeCellRules = { readonly cells: number; readonly autoplay: boolean };

export const USUAL_CELLS = 4;
export const MOST_CELLS = 8;

const cells = wholeNumber('cells', `free cells, from 0 to ${MOST_CELLS}`, [0, MOST_CELLS], USUAL_CELLS);

export const OPTIONS = [cells, AUTOPLAY];

export const readRules = (choices: Choices): FreeCellRules => ({
  cells: Number(chosen(choices, cells)),
  autoplay: isOn(choices, AUTOPLAY),
});

export const labelRules = (rules: FreeCellRules): string[] => [
  ...(rules.cells === USUAL_CELLS ? [] : [counted(rules.cells, 'cell')]),
  ...(rules.autoplay ? ['autoplay'] : []),
];
