import { clamp } from '../../basics/lists.js';
import type { Size } from '../terminal/screen.js';

/* How the window is shared out. */

export type Rect = {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
};

const HEADER_ROWS = 1;
/** The message, the command line and the keys. */
const FOOTER_ROWS = 3;
export const BAR_ROWS = HEADER_ROWS + FOOTER_ROWS;
const SIDE = { leastWindow: 120, leftForCards: 108, narrowest: 30, widest: 44 };
/** The frame of a panel, and a space inside it on each side. */
const FRAME = { columns: 4, rows: 2 };

export const contains = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

/** 0 in a narrow window. */
export const sideWidth = ({ columns }: Size): number =>
  columns < SIDE.leastWindow ? 0 : clamp(columns - SIDE.leftForCards, SIDE.narrowest, SIDE.widest);

export const boardRect = (size: Size): Rect => ({
  x: 0,
  y: HEADER_ROWS,
  width: size.columns - sideWidth(size),
  height: Math.max(0, size.rows - BAR_ROWS),
});

/** The most that fits inside a panel. */
export const panelHeight = (size: Size): number => Math.max(1, boardRect(size).height - FRAME.rows);

export const panelWidth = (size: Size, wanted: number): number =>
  clamp(boardRect(size).width - FRAME.columns, 1, wanted);
