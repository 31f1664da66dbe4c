import type { ReactElement } from 'react';
import type { Rect } from '../geometry.js';
import { useLook } from '../hooks/use-look.js';
import { boxRows } from '../looks/sketch.js';
import { Bar, FAINT, widthOf, type Span } from './Bar.js';

type Props = {
  readonly within: Rect;
  /** Of the text inside the frame. */
  readonly width: number;
  readonly title: readonly Span[];
  readonly rows: ReadonlyArray<readonly Span[]>;
  readonly footnote?: readonly Span[];
};

/** A framed box in the middle of the table. */
export function Panel({ within, width, title, rows, footnote = [] }: Props): ReactElement {
  const frame = boxRows(useLook().glyphs.box);
  const x = within.x + Math.max(0, Math.floor((within.width - width - 4) / 2));
  const y = within.y + Math.max(0, Math.floor((within.height - rows.length - 2) / 2));
  const framed = ([first = '', fill = '', last = '']: string[], content: readonly Span[]): Span[] => [
    [first + fill, FAINT],
    ...content,
    [fill.repeat(Math.max(0, width - widthOf(content)) + 1) + last, FAINT],
  ];
  const lines = [
    framed(frame.top, title),
    ...rows.map((row) => framed(frame.side, row)),
    framed(frame.bottom, footnote),
  ];
  return (
    <>
      {lines.map((spans, index) => (
        <Bar key={index} x={x} y={y + index} width={width + 4} left={spans} />
      ))}
    </>
  );
}
