import { type Refusal, refuse } from './result.js';

export type SizeLimit = { readonly most: number; readonly inWords: string };

const limit = (most: number, inWords: string): SizeLimit => ({ most, inWords });
const [KIB, MIB] = [2 ** 10, 2 ** 20];

export const COMMAND_LIMIT = limit(1000, 'a command is at most 1,000 characters');
export const LAYOUT_LIMIT = limit(64 * KIB, 'a layout file is at most 64 KiB for each deal');
export const DEALS_LIMIT = limit(32 * MIB, 'a layout file is at most 32 MiB, or some 200,000 deals');
export const SAVED_GAME_LIMIT = limit(16 * MIB, 'a saved game is at most 16 MiB');
export const SETTINGS_LIMIT = limit(64 * KIB, 'the settings file is at most 64 KiB');
export const RESULTS_LIMIT = limit(256 * MIB, 'the results file is at most 256 MiB');
export const PUZZLES_LIMIT = limit(4 * MIB, 'the puzzles file is at most 4 MiB');
export const MOVES_LIMIT = limit(10_000, 'a game is at most 10,000 moves');
/** Higher than the limit in play, so that a long game which was saved under no limit still opens. */
export const LOADED_MOVES_LIMIT = limit(100_000, 'a saved game is at most 100,000 moves');

export const pastLimit = (limit: SizeLimit): Refusal => refuse(`it is too long: ${limit.inWords}.`);
