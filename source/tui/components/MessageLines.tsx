import type { ReactElement } from 'react';
import { useScreenState } from '../state/context.js';
import type { Message, Update } from '../state/state.js';
import { Bar, Label, type Tone } from './text.js';
import { wrapLine } from './wrap.js';

const TONES: Record<Message['tone'], Tone> = {
  plain: 'plain',
  answer: 'plain',
  echo: 'faint',
  refusal: 'alarm',
  urgent: 'accent',
};
const MOST_ROWS = 6;

export const messageRows = (text: string, columns: number): string[] =>
  wrapLine(text, Math.max(1, columns - 2));

type Props = {
  readonly messages?: readonly Message[];
  /** It stands above the messages. */
  readonly banner?: { readonly text: string; readonly onClick: Update };
};

/** What does not fit one line grows upwards over the table, so that no message is cut off. */
export function MessageLines({ messages = [], banner }: Props): ReactElement[] {
  const columns = useScreenState(({ size }) => size.columns);
  const rowsOf = (text: string, tone: Tone, onClick?: Update): ReactElement[] =>
    messageRows(text, columns).map((row) => (
      <Label tone={tone} onClick={onClick}>
        {` ${row}`.padEnd(onClick ? columns : 0)}
      </Label>
    ));
  const rows = [
    ...(banner ? rowsOf(banner.text, 'chosen', banner.onClick) : []),
    ...messages.flatMap(({ text, tone }) => rowsOf(text, TONES[tone])),
  ];
  if (rows.length === 0) return [<Bar key={0} />];
  return rows.slice(-MOST_ROWS).map((row, index) => <Bar key={index}>{row}</Bar>);
}
