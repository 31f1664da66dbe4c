import type { GameKind } from '../engine/game.js';
import { fifteen } from './fifteen/index.js';
import { freecell } from './freecell/index.js';
import { klondike } from './klondike/index.js';
import { pyramid } from './pyramid/index.js';
import { spider } from './spider/index.js';
import { triPeaks } from './tripeaks/index.js';

/** The first is played when none is named. */
export const GAMES: readonly GameKind[] = [klondike, fifteen, freecell, spider, pyramid, triPeaks];
