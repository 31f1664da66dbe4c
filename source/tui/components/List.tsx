import { type ReactElement, useContext } from 'react';
import { clamp } from '../../basics/lists.js';
import { useLook } from '../looks/look.js';
import type { Update } from '../state/state.js';
import { Label, TextWidth } from './text.js';

/**
 * Where a window of so many rows starts. It moves from `top` only as far as it must to show the chosen row, so a
 * row that is clicked stays under the mouse.
 */
export const firstShown = (chosen: number, count: number, height: number, top = 0): number =>
  clamp(clamp(top, chosen - height + 1, chosen), 0, Math.max(0, count - height));

/** For a click on "more": the last row of the next window, and after the last window the first row. */
export const rowAfterWindow = (first: number, count: number, height: number): number =>
  first + height < count ? Math.min(count, first + 2 * height) - 1 : 0;

type Props = { readonly lines: readonly string[]; readonly chosen: number; onClick(index: number): Update };

export function List({ lines, chosen, onClick }: Props): ReactElement[] {
  const width = useContext(TextWidth);
  const [pointer] = useLook().glyphs.cursor;
  return lines.map((line, index) => (
    <Label key={index} tone={index === chosen ? 'chosen' : 'plain'} onClick={onClick(index)}>
      {`${index === chosen ? pointer : ' '} ${line}`.padEnd(width)}
    </Label>
  ));
}
