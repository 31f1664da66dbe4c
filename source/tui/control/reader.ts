import { clamp, itemAt, stepRound, upTo } from '../../basics/lists.js';
import type { Size } from '../terminal/screen.js';
import { boardRect } from '../geometry.js';
import { wrapLine } from '../wrap.js';

export type Page = { readonly title: string; readonly lines: readonly string[] };

const WIDEST_TEXT = 76;
const NARROWEST_TEXT = 30;
/** The frame, and a space inside it on each side. */
const FRAME_COLUMNS = 4;
const FRAME_ROWS = 2;

export type Excerpt = {
  readonly lines: readonly string[];
  readonly width: number;
  readonly height: number;
  readonly isMoreAbove: boolean;
  readonly isMoreBelow: boolean;
};

/** Pages of text in a panel, with the one that is open and how far it is scrolled. */
export class Reader {
  page = 0;
  private offset = 0;

  constructor(readonly pages: readonly Page[]) {}

  turn(steps: number): void {
    this.page = stepRound(upTo(this.pages.length), this.page, steps);
    this.offset = 0;
  }

  scroll(rows: number): void {
    this.offset += rows;
  }

  /** What fits the screen. All pages get a panel of one size. */
  excerpt(screen: Size): Excerpt {
    const board = boardRect(screen);
    const longest = Math.max(
      NARROWEST_TEXT,
      ...this.pages.flatMap(({ title, lines }) => [title.length + 4, ...lines.map((line) => line.length)]),
    );
    const width = clamp(longest, 1, Math.min(WIDEST_TEXT, board.width - FRAME_COLUMNS));
    const wrapped = this.pages.map(({ lines }) => lines.flatMap((line) => wrapLine(line, width)));
    const height = clamp(Math.max(...wrapped.map((lines) => lines.length)), 1, board.height - FRAME_ROWS);
    const lines = itemAt(wrapped, this.page);
    this.offset = clamp(this.offset, 0, lines.length - height);
    const end = this.offset + height;
    return {
      lines: lines.slice(this.offset, end),
      width,
      height,
      isMoreAbove: this.offset > 0,
      isMoreBelow: end < lines.length,
    };
  }
}
