import type { ReactElement } from 'react';
import type { Message } from '../control/messages.js';
import type { Frame } from '../frame.js';
import { wrapLine } from './wrap.js';
import type { Paint } from '../looks/look.js';
import { ACCENT, ALARM, CHOSEN, FAINT, type Span } from '../spans.js';
import { Bar } from './Bar.js';

const PAINTS: Record<Message['tone'], Paint | undefined> = {
  plain: undefined,
  answer: undefined,
  echo: FAINT,
  refusal: ALARM,
  urgent: ACCENT,
};
const MOST_ROWS = 6;

type Props = Pick<Frame, 'messages' | 'guide'> & { readonly y: number; readonly width: number };

/** What does not fit the line grows upwards over the table, so that no message is cut off. The guide lies on top. */
export function MessageLines({ messages, guide, y, width }: Props): ReactElement {
  const wrapped = (text: string): string[] => wrapLine(text, Math.max(1, width - 2));
  const said = messages.flatMap(({ tone, text }) =>
    wrapped(text).map((line): Span => ({ text: ` ${line}`, paint: PAINTS[tone] })),
  );
  const steps = guide
    ? wrapped(guide.text).map((line): Span => ({
        text: ` ${line}`.padEnd(width),
        paint: CHOSEN,
        onClick: guide.onClick,
      }))
    : [];
  const shown = [...steps, ...said].slice(-MOST_ROWS);
  const rows = shown.length > 0 ? shown : [{ text: '' }];
  return (
    <>
      {rows.map((span, index) => (
        <Bar key={`${index} ${span.paint?.ink}`} y={y - rows.length + 1 + index} width={width} row={[span]} />
      ))}
    </>
  );
}
