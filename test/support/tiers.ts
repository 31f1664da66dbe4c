import { upTo } from '../../source/basics/lists.js';
import { pyramid } from '../../source/games/pyramid/index.js';
import { triPeaks } from '../../source/games/tripeaks/index.js';
import { readMove } from '../../source/notation/move-text.js';
import { positionOf } from './games.js';

export const pyramidWith = (rules = {}) => pyramid.withRules(rules);
export const triPeaksWith = (rules = {}) => triPeaks.withRules(rules);

/** From lines joined by "/". The cards that it does not name have left play. */
export const tiersAt = (game, text) => positionOf(game, text.replaceAll('/', '\n'));

/** The first rows of a pyramid, whose others are gone. */
export const pyramidAt = (game, rows, rest = 'Talon:') =>
  tiersAt(game, [rest, ...rows.split('/'), ...upTo(7 - rows.split('/').length).map(() => ':')].join('/'));

/** Moves as a saved game writes them, without "move", and "d" for a draw. */
export const movesFrom = (text) =>
  text.split(', ').map((each) => readMove(each === 'd' ? 'newcard' : `move ${each}`).value);
