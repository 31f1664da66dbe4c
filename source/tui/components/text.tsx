import { Box, type BoxProps, Text } from 'ink';
import { createContext, type PropsWithChildren, type ReactElement, useContext } from 'react';
import { type Paint, useLook } from '../looks/look.js';
import type { Update } from '../state/state.js';
import { Clickable } from './Clickable.js';
import { wrapLine } from './wrap.js';

const TONES = {
  plain: { ink: 'text' },
  red: { ink: 'refusal' },
  back: { ink: 'backPattern', isDim: true },
  strong: { ink: 'text', isBold: true },
  faint: { ink: 'faint', isDim: true },
  accent: { ink: 'accent', isBold: true },
  chosen: { ink: 'accent', isBold: true, isInverse: true },
  alarm: { ink: 'refusal', isBold: true },
} satisfies Record<string, Paint>;

export type Tone = keyof typeof TONES;

type Props = PropsWithChildren<{
  readonly tone?: Tone;
  readonly isInverse?: boolean;
  readonly width?: number;
  readonly onClick?: Update;
}>;

/** Text in one of the theme's tones. Ink's wrap mode "end" leaves a long line whole, for its box to cut off. */
export function Label({ tone = 'plain', isInverse, width, onClick, children }: Props): ReactElement {
  const { theme } = useLook();
  const paint: Paint = TONES[tone];
  const text = (
    <Text
      color={theme.colour(TONES[tone].ink)}
      bold={paint.isBold && theme.allowsBold}
      dimColor={paint.isDim && !theme.isFilled}
      inverse={isInverse ?? paint.isInverse}
      wrap="end"
    >
      {children}
    </Text>
  );
  if (width === undefined && !onClick) return text;
  return (
    <Clickable width={width} onClick={onClick}>
      {text}
    </Clickable>
  );
}

/** The columns that there are for text in the nearest panel. */
export const TextWidth = createContext(Infinity);

export function Paragraph({
  tone,
  children,
}: Pick<Props, 'tone'> & { readonly children: string }): ReactElement {
  const width = useContext(TextWidth);
  const rows = children.split('\n').flatMap((line) => wrapLine(line, width));
  return <Label tone={tone}>{rows.join('\n')}</Label>;
}

type ButtonProps = { readonly label: string; readonly onClick: Update; readonly isChosen?: boolean };

export function Button({ label, onClick, isChosen }: ButtonProps): ReactElement {
  return <Label tone={isChosen ? 'chosen' : 'strong'} onClick={onClick}>{`[ ${label} ]`}</Label>;
}

/** The footnote of a panel that scrolls. */
export function More({ onClick }: Pick<Props, 'onClick'>): ReactElement {
  return <Label tone="accent" onClick={onClick}>{` more `}</Label>;
}

/** One line of labels. What does not fit is cut off. */
export function Row(props: PropsWithChildren<BoxProps>): ReactElement {
  return <Box height={1} flexShrink={0} overflowX="hidden" {...props} />;
}

/** The ground of the bars and panels. Ink fills a box with plain spaces for a name that is no colour. */
export const useBarColour = (): string => useLook().theme.colour('bar') ?? 'none';

/** A row across the window, which hides the table beneath it. */
export function Bar(props: PropsWithChildren<BoxProps>): ReactElement {
  return <Row width="100%" backgroundColor={useBarColour()} {...props} />;
}
