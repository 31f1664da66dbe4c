import { memo, type ReactElement } from 'react';
import { useScreenState } from '../state/context.js';
import type { Message, Update } from '../state/state.js';
import { boardRect } from '../table/regions.js';
import { Bar, Label, type Tone } from './text.js';
import { wrapLine } from './wrap.js';

const TONES: Record<Message['tone'], Tone> = {
  plain: 'plain',
  answer: 'plain',
  echo: 'faint',
  refusal: 'alarm',
  urgent: 'accent',
};

export const messageRows = (text: string, columns: number): string[] =>
  wrapLine(text, Math.max(1, columns - 2));

/** It stands above the messages, until it is clicked. */
export type Banner = { readonly text: string; readonly tone: Tone; readonly onClick?: Update };

type Props = { readonly messages?: readonly Message[]; readonly banners?: readonly Banner[] };

/** What does not fit one line grows upwards over the table, so that no message is cut off. */
export function MessageLines({ messages = [], banners = [] }: Props): ReactElement[] {
  const columns = useScreenState(({ size }) => size.columns);
  const mostRows = useScreenState(({ size }) => boardRect(size).height + 1);
  const rowsOf = (text: string, tone: Tone, onClick?: Update): Banner[] =>
    messageRows(text, columns).map((row) => ({
      text: ` ${row}`.padEnd(onClick ? columns : 0),
      tone,
      onClick,
    }));
  const rows = [
    ...banners.flatMap(({ text, tone, onClick }) => rowsOf(text, tone, onClick)),
    ...messages.flatMap(({ text, tone }) => rowsOf(text, TONES[tone])),
  ];
  if (rows.length === 0) return [<Bar key={0} />];
  return rows.slice(-mostRows).map((row, index) => <MessageRow key={index} {...row} />);
}

const MessageRow = memo(function MessageRow({ text, ...label }: Banner): ReactElement {
  return (
    <Bar>
      <Label {...label}>{text}</Label>
    </Bar>
  );
});
