import type { ReactElement } from 'react';
import { itemAt } from '../../basics/lists.js';
import { capitalised } from '../../basics/text.js';
import type { Menu } from '../control/menu.js';
import type { Rect } from '../geometry.js';
import { useLook } from '../hooks/use-look.js';
import { wrapLine } from '../wrap.js';
import { ACCENT, FAINT, PLAIN, type Span } from './Bar.js';
import { Panel } from './Panel.js';

const WIDTH = 44;
const NAME_WIDTH = 12;
/** Fixed, so that the panel keeps its place as the game or the row changes. */
const ROWS = 8;

export function Picker({ menu, within }: { readonly menu: Menu; readonly within: Rect }): ReactElement {
  const [pointsRight, pointsLeft] = useLook().glyphs.cursor;
  const width = Math.min(WIDTH, within.width - 4);
  const rows = menu.rows.map(({ name, value }, index): Span[] => {
    const isCurrent = index === menu.row;
    return [
      [` ${capitalised(name)}`.padEnd(NAME_WIDTH), isCurrent ? ACCENT : FAINT],
      isCurrent
        ? [`${pointsLeft} ${value} ${pointsRight}`, { ...ACCENT, isInverse: true }]
        : [`  ${value}`, PLAIN],
    ];
  });
  while (rows.length < ROWS) rows.push([]);
  const [first = '', second = ''] = wrapLine(capitalised(itemAt(menu.rows, menu.row).summary), width - 1);
  const summary = [first, second].map((text): Span[] => [[` ${text}`]]);
  return (
    <Panel
      within={within}
      width={width}
      title={[[' New game ', ACCENT]]}
      rows={[[], ...rows, [], ...summary].slice(0, within.height - 2)}
    />
  );
}
