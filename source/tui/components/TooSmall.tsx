import type { ReactElement } from 'react';
import { wrapLine } from './wrap.js';
import type { Size } from '../terminal/screen.js';
import { Bar } from './Bar.js';

export function TooSmall({ size, least }: { readonly size: Size; readonly least: Size }): ReactElement {
  const needed = `${Math.max(least.columns, size.columns)}x${Math.max(least.rows, size.rows)}`;
  const text = `More room, please: this window is too small. The game needs ${needed} and waits.`;
  return (
    <>
      {wrapLine(text, size.columns).map((line, y) => (
        <Bar key={y} y={y} width={size.columns} row={[{ text: line }]} />
      ))}
    </>
  );
}
