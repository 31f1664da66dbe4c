import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useLook } from '../looks/use-look.js';

type Props = BoxProps & { readonly children?: ReactNode };

/** The ground of the bars and panels. Ink fills a box with plain spaces for a name that is no colour. */
export const useBarColour = (): string => useLook().theme.colour('bar') ?? 'none';

/** One line of labels. What does not fit is cut off. */
export function Row(props: Props): ReactElement {
  return <Box height={1} flexShrink={0} overflowX="hidden" {...props} />;
}

/** A row across the window, which hides the table beneath it. */
export function Bar(props: Props): ReactElement {
  return <Row width="100%" backgroundColor={useBarColour()} {...props} />;
}
