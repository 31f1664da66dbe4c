import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useScreenState } from '../state/context.js';
import { sideRect } from '../table/regions.js';
import { Row, useBarColour } from './Bar.js';
import { Label } from './Label.js';

export const useSectionWidth = (): number => useScreenState(({ size }) => (sideRect(size)?.width ?? 0) - 2);

/** Beside the table, in a wide window only. */
export function SidePanel({ children }: { readonly children: ReactNode }): ReactElement | undefined {
  const backgroundColor = useBarColour();
  const rect = sideRect(useScreenState(({ size }) => size));
  return (
    rect && (
      <Box
        position="absolute"
        marginLeft={rect.x}
        marginTop={rect.y}
        width={rect.width}
        height={rect.height}
        paddingX={1}
        flexDirection="column"
        overflowY="hidden"
        backgroundColor={backgroundColor}
      >
        {children}
      </Box>
    )
  );
}

type Props = {
  readonly title: string;
  readonly note?: string;
  /** It takes the rows that are left, and shows its last. */
  readonly isElastic?: boolean;
  readonly children: ReactNode;
};

export function Section({ title, note, isElastic, children }: Props): ReactElement {
  const flexShrink = isElastic ? 1 : 0;
  return (
    <Box flexDirection="column" flexShrink={flexShrink} marginTop={1}>
      <Row justifyContent="space-between">
        <Label tone="accent">{title}</Label>
        <Label tone="strong">{note}</Label>
      </Row>
      <Box flexDirection="column" flexShrink={flexShrink} justifyContent="flex-end" overflow="hidden">
        {children}
      </Box>
    </Box>
  );
}
