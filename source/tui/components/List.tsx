import { type ReactElement, useContext } from 'react';
import { clamp } from '../../basics/lists.js';
import { useLook } from '../looks/look.js';
import type { Update } from '../state/state.js';
import { Label, TextWidth } from './text.js';

/** Where a window of so many rows starts, to keep the chosen one in its middle. */
export const firstShown = (chosen: number, count: number, height: number): number =>
  clamp(chosen - (height >> 1), 0, Math.max(0, count - height));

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
