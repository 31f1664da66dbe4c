import { type Refusal, refuse } from './result.js';

export type SizeLimit = { readonly most: number; readonly inWords: string };

/** Higher than the limit in play, so that a long game which was saved under no limit still opens. */
export const LOADED_MOVES_LIMIT: SizeLimit = {
  most: 100_000,
  inWords: 'a saved game is at most 100,000 moves',
};
export const LAYOUT_LIMIT: SizeLimit = {
  most: 64 * 2 ** 10,
  inWords: 'a layout file is at most 64 KiB for each deal',
};
export const DEALS_LIMIT: SizeLimit = {
  most: 32 * 2 ** 20,
  inWords: 'a layout file is at most 32 MiB, or some 200,000 deals',
};
export const SAVED_GAME_LIMIT: SizeLimit = { most: 16 * 2 ** 20, inWords: 'a saved game is at most 16 MiB' };
export const MOVES_LIMIT: SizeLimit = { most: 10_000, inWords: 'a game is at most 10,000 moves' };
export const SETTINGS_LIMIT: SizeLimit = {
  most: 64 * 2 ** 10,
  inWords: 'the settings file is at most 64 KiB',
};
export const RESULTS_LIMIT: SizeLimit = {
  most: 256 * 2 ** 20,
  inWords: 'the results file is at most 256 MiB',
};

export const pastLimit = (limit: SizeLimit): Refusal => refuse(`it is too long: ${limit.inWords}.`);
