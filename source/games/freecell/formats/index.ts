import type { DealFormat } from '../../../engine/formats.js';
import { board } from './board.js';
import { json } from './json.js';
import { list } from './list.js';
import { picture } from './picture.js';

/** A new format is one file, and an entry here. */
export const FORMATS: readonly DealFormat[] = [json, picture, board, list];
