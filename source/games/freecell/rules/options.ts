import { counted } from '../../../basics/text.js';
import { AUTOPLAY } from '../../shared/autoplay.js';
import { type Choices, chosen, OFF, ON, wholeNumber } from '../../../engine/option.js';

export type FreeCellRules = { readonly cells: number; readonly autoplay: boolean };

export const USUAL_CELLS = 4;
export const MOST_CELLS = 8;

const cells = wholeNumber('cells', `free cells, from 0 to ${MOST_CELLS}`, [0, MOST_CELLS], USUAL_CELLS);

export const OPTIONS = [cells, AUTOPLAY];

export const readRules = (choices: Choices): FreeCellRules => ({
  cells: Number(chosen(choices, cells)),
  autoplay: chosen(choices, AUTOPLAY) === ON,
});

export const writeRules = (rules: FreeCellRules): Choices => ({
  cells: String(rules.cells),
  autoplay: rules.autoplay ? ON : OFF,
});

export const labelRules = (rules: FreeCellRules): string[] => [
  ...(rules.cells === USUAL_CELLS ? [] : [counted(rules.cells, 'cell')]),
  ...(rules.autoplay ? ['autoplay'] : []),
];
