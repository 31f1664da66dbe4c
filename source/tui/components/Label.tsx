import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Paint } from '../looks/look.js';
import { useLook } from '../looks/use-look.js';
import type { Update } from '../state/state.js';
import { Clickable } from './Clickable.js';
import { wrapLine } from './wrap.js';

const TONES = {
  plain: { ink: 'text' },
  red: { ink: 'refusal' },
  strong: { ink: 'text', isBold: true },
  faint: { ink: 'faint', isDim: true },
  accent: { ink: 'accent', isBold: true },
  chosen: { ink: 'accent', isBold: true, isInverse: true },
  alarm: { ink: 'refusal', isBold: true },
} satisfies Record<string, Paint>;

export type Tone = keyof typeof TONES;

type Props = {
  readonly tone?: Tone;
  readonly isInverse?: boolean;
  readonly width?: number;
  readonly onClick?: Update;
  readonly children?: ReactNode;
};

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

type ParagraphProps = Props & { readonly width: number; readonly children: string };

export function Paragraph({ children, ...label }: ParagraphProps): ReactElement {
  return <Label {...label}>{wrapLine(children, label.width).join('\n')}</Label>;
}

type ButtonProps = { readonly onClick: Update; readonly isChosen?: boolean; readonly children: string };

export function Button({ onClick, isChosen, children }: ButtonProps): ReactElement {
  return (
    <Label tone={isChosen ? 'chosen' : 'strong'} onClick={onClick}>
      [ {children} ]
    </Label>
  );
}
