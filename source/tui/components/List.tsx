import type { ReactElement } from 'react';
import { clamp } from '../../basics/lists.js';
import { useLook } from '../looks/use-look.js';
import type { Update } from '../state/state.js';
import { Label } from './Label.js';

/** Where a window of so many rows starts, to keep the chosen one in its middle. */
export const firstShown = (chosen: number, count: number, height: number): number =>
  clamp(chosen - (height >> 1), 0, Math.max(0, count - height));

type Props = {
  readonly lines: readonly string[];
  readonly chosen: number;
  readonly width: number;
  onClick(index: number): Update;
};

export function List({ lines, chosen, width, onClick }: Props): ReactElement[] {
  const [pointer] = useLook().glyphs.cursor;
  return lines.map((line, index) => (
    <Label key={index} tone={index === chosen ? 'chosen' : 'plain'} onClick={onClick(index)}>
      {`${index === chosen ? pointer : ' '} ${line}`.padEnd(width)}
    </Label>
  ));
}
