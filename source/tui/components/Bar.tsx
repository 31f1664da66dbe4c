import type { ReactElement } from 'react';
import { sum } from '../../basics/lists.js';
import { useLook } from '../hooks/use-look.js';
import type { Paint } from '../looks/look.js';
import textWidth from '../terminal/text-width.js';
import { Placed } from './Placed.js';

export type Span = readonly [text: string, paint?: Paint];

export const PLAIN: Paint = { ink: 'text' };
export const STRONG: Paint = { ink: 'text', isBold: true };
export const FAINT: Paint = { ink: 'faint', isDim: true };
export const ACCENT: Paint = { ink: 'accent', isBold: true };

export const widthOf = (spans: readonly Span[]): number => sum(spans.map(([text]) => textWidth(text)));

type Props = {
  readonly x?: number;
  readonly y: number;
  readonly width: number;
  readonly left: readonly Span[];
  readonly right?: readonly Span[];
};

/** One row of text on the dark ground of the header, the footer and the panels. */
export function Bar({ x = 0, y, width, left, right = [] }: Props): ReactElement {
  const look = useLook();
  const spans: Span[] = [
    ...left,
    [' '.repeat(Math.max(0, width - widthOf(left) - widthOf(right)))],
    ...right,
  ];
  return (
    <Placed x={x} y={y} width={widthOf(spans)}>
      {spans.map(([text, paint = PLAIN]) => look.brush({ on: 'bar', ...paint })(text)).join('')}
    </Placed>
  );
}
