import type { ReactElement } from 'react';
import type { KeyHint } from '../key-hints.js';
import { Bar, FAINT, STRONG, widthOf, type Span } from './Bar.js';

type Props = { readonly hints: readonly KeyHint[]; readonly y: number; readonly width: number };

const spansOf = (hints: readonly KeyHint[]): Span[] =>
  hints.flatMap(({ key, action }, index): Span[] => [
    [`${index === 0 ? ' ' : '  '}${key}`, STRONG],
    [` ${action}`, FAINT],
  ]);

export function KeyLine({ hints, y, width }: Props): ReactElement {
  const byNeed = hints.toSorted((a, b) => a.priority - b.priority);
  while (byNeed.length > 1 && widthOf(spansOf(byNeed)) > width) byNeed.pop();
  return <Bar y={y} width={width} left={spansOf(hints.filter((hint) => byNeed.includes(hint)))} />;
}
