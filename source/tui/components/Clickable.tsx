import { Box, type BoxProps, type DOMElement } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Update } from '../state/state.js';
import { contains } from '../table/regions.js';

const clicks = new WeakMap<DOMElement, Update | undefined>();

type Props = BoxProps & { readonly onClick: Update | undefined; readonly children?: ReactNode };

/** A box that the mouse can find wherever Ink has laid it out. */
export function Clickable({ onClick, ...box }: Props): ReactElement {
  return <Box flexShrink={0} {...box} ref={(element) => void (element && clicks.set(element, onClick))} />;
}

/** What a click does, by the clickable box that was painted last at that place. */
export function clickAt(element: DOMElement, x: number, y: number): Update | undefined {
  const { left = 0, top = 0, width = 0, height = 0 } = element.yogaNode?.getComputedLayout() ?? {};
  for (const child of element.childNodes.toReversed()) {
    const click = child.nodeName === 'ink-box' ? clickAt(child, x - left, y - top) : undefined;
    if (click) return click;
  }
  return contains({ x: left, y: top, width, height }, x, y) ? clicks.get(element) : undefined;
}
