import { sum } from '../basics/lists.js';
import type { Paint } from './looks/look.js';
import textWidth from './terminal/text-width.js';

/** A stretch of text in one paint. Modes describe what they show with these, and components lay them out. */
export type Span = {
  readonly text: string;
  readonly paint?: Paint;
  /** The columns that it takes, or `fill` for all that are left over. */
  readonly width?: number | 'fill';
  readonly onClick?: () => void;
};

export type Row = readonly Span[];

export const STRONG: Paint = { ink: 'text', isBold: true };
export const FAINT: Paint = { ink: 'faint', isDim: true };
export const ACCENT: Paint = { ink: 'accent', isBold: true };
export const CHOSEN: Paint = { ...ACCENT, isInverse: true };
export const ALARM: Paint = { ink: 'refusal', isBold: true };

export const FILL: Span = { text: '', width: 'fill' };

export const widthOf = (row: Row): number =>
  sum(row.map(({ text, width }) => (typeof width === 'number' ? width : textWidth(text))));

export const button = (label: string, onClick: () => void, isChosen = false): Span => ({
  text: `[ ${label} ]`,
  paint: isChosen ? CHOSEN : STRONG,
  onClick,
});

/** The first column of a table stands out. */
export function withLeadMarked(line: string): Row {
  const [, lead = '', rest = line] = /^(\S.*?)( {2}.*)$/.exec(line) ?? [];
  return [{ text: lead, paint: STRONG }, { text: rest }];
}

/** What a mode shows in a frame over the table. */
export type PanelContent = {
  readonly title: Row;
  /** Inside the frame. */
  readonly width: number;
  readonly rows: readonly Row[];
  readonly footnote?: Row;
  /** At the right, to leave the table in sight. */
  readonly isAside?: boolean;
};
