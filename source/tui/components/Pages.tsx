import type { ReactElement } from 'react';
import { upTo } from '../../basics/lists.js';
import type { Reader } from '../control/reader.js';
import { boardRect } from '../geometry.js';
import { useLook } from '../hooks/use-look.js';
import type { Size } from '../terminal/screen.js';
import { ACCENT, FAINT, STRONG, type Span } from './Bar.js';
import { Panel } from './Panel.js';

export function Pages({ reader, size }: { readonly reader: Reader; readonly size: Size }): ReactElement {
  const { upright } = useLook().glyphs;
  const { lines, width, height, isMoreAbove, isMoreBelow } = reader.excerpt(size);
  const isTabbed = reader.pages.length > 1;
  const title = reader.pages.map(({ title: text }, index): Span => [
    ` ${text} `,
    index === reader.page ? { ...ACCENT, isInverse: isTabbed } : FAINT,
  ]);
  return (
    <Panel
      within={boardRect(size)}
      width={width}
      title={title}
      rows={upTo(height).map((row) => withLeadMarked(lines[row] ?? ''))}
      footnote={isMoreAbove || isMoreBelow ? [[` ${upright} more `, ACCENT]] : []}
    />
  );
}

/** The first column of a table stands out. */
function withLeadMarked(line: string): Span[] {
  const [, lead = '', rest = line] = /^(\S.*?)( {2}.*)$/.exec(line) ?? [];
  return [[lead, STRONG], [rest]];
}
