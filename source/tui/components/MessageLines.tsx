import type { ReactElement } from 'react';
import type { Message } from '../control/messages.js';
import type { Paint } from '../looks/look.js';
import { wrapLine } from '../wrap.js';
import { ACCENT, Bar, FAINT, PLAIN } from './Bar.js';

const PAINTS: Record<Message['tone'], Paint> = {
  plain: PLAIN,
  answer: PLAIN,
  echo: FAINT,
  refusal: { ink: 'refusal', isBold: true },
  urgent: ACCENT,
};
const MOST_ROWS = 6;

type Props = { readonly messages: readonly Message[]; readonly y: number; readonly width: number };

/** What does not fit the line grows upwards over the table, so that no message is cut off. */
export function MessageLines({ messages, y, width }: Props): ReactElement {
  const rows = messages.flatMap(({ tone, text }) =>
    wrapLine(text, Math.max(1, width - 1)).map((row) => [` ${row}`, PAINTS[tone]] as const),
  );
  const shown = rows.length > 0 ? rows.slice(-MOST_ROWS) : [[''] as const];
  return (
    <>
      {shown.map((span, index) => (
        <Bar key={index} y={y - shown.length + 1 + index} width={width} left={[span]} />
      ))}
    </>
  );
}
