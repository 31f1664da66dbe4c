import { Box, Spacer } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { clamp, stepRound } from '../../basics/lists.js';
import { capitalised } from '../../basics/text.js';
import type { Option } from '../../engine/option.js';
import type { Session } from '../../session/session.js';
import { useLook } from '../looks/look.js';
import { bothWays, closing } from '../state/bindings.js';
import { useScreenState } from '../state/context.js';
import type { Screen, Update } from '../state/state.js';
import { inOrder, setProps, unchanged } from '../state/updates.js';
import { panelHeight } from '../table/regions.js';
import { firstShown } from './List.js';
import { Panel } from './Panel.js';
import { Button, Label, More, Paragraph, Row } from './text.js';

/** Two for the summary, one for the buttons, and one above each. */
const OTHER_ROWS = 5;

type Field = Readonly<Record<'name' | 'value' | 'summary', string>> & { step(steps: 1 | -1): Update };

export const fieldFor = (option: Option, value: string, change: (value: string) => Update): Field => ({
  ...option,
  value,
  step: (steps) => change(stepRound(option.choices, option.choices.indexOf(value), steps)),
});

/** All that a form's keys and its picture are made from. */
export type FormModel = {
  readonly title: string;
  readonly fields: readonly Field[];
  /** What Enter does, and its word. */
  readonly confirm: { readonly label: string; readonly run: Update };
  readonly otherButtons: ReactNode;
  readonly isAside?: boolean;
  /** So that the panel keeps its place as the fields change. */
  readonly fewestRows?: number;
};

export type FormProps = { readonly row: number };

/** A screen of rows of choices. */
export function formScreen<Props extends FormProps>(
  describe: (props: Props, session: Session) => FormModel,
): Screen<Props> {
  const choose = (row: number): Update => setProps<FormProps>(screen, { row });
  const screen: Screen<Props> = {
    bindings(props, { session }) {
      const { fields, confirm } = describe(props, session);
      const next = (steps: number): Update => choose((props.row + steps + fields.length) % fields.length);
      const change = (steps: 1 | -1): Update => fields[props.row]?.step(steps) ?? unchanged;
      return [
        ...bothWays(['up', 'down'], next, ['choose', 3]),
        ...bothWays(['shift-tab', 'tab'], next),
        ...bothWays(['left', 'right'], change, ['change', 2]),
        { keys: ['space'], run: change(1) },
        { keys: ['enter'], offer: [confirm.label.toLowerCase(), 1], run: confirm.run },
        closing(),
      ];
    },
    scroll: (props, rows, { session }) =>
      choose(clamp(props.row + Math.sign(rows), 0, describe(props, session).fields.length - 1)),
    staysOpenAfterMoves: true,
    Panel: function FormPanel(props) {
      const session = useScreenState((state) => state.session);
      return <Form {...describe(props, session)} row={props.row} choose={choose} />;
    },
  };
  return screen;
}

function Form(props: FormModel & FormProps & { choose(row: number): Update }): ReactElement {
  const { title, fields, confirm, otherButtons, isAside, fewestRows = 0, row, choose } = props;
  const room = useScreenState(({ size }) => panelHeight(size) - OTHER_ROWS);
  const height = clamp(room, 1, Math.max(fewestRows, fields.length));
  const first = firstShown(row, fields.length, height);
  const more = fields.length > height && (
    <More onClick={choose(row < fields.length - 1 ? fields.length - 1 : 0)} />
  );
  const rows = fields.map((field, index) => (
    <FieldRow key={index} field={field} isCurrent={index === row} choose={choose(index)} />
  ));
  return (
    <Panel title={title} width={38} isAside={isAside} footnote={more}>
      <Box flexDirection="column" height={height}>
        {rows.slice(first, first + height)}
      </Box>
      <Box height={2} marginY={1} overflow="hidden">
        <Paragraph tone="faint">{capitalised(fields[row]?.summary ?? '')}</Paragraph>
      </Box>
      <Row>
        <Button label={confirm.label} onClick={confirm.run} isChosen />
        <Spacer />
        <Row gap={1}>{otherButtons}</Row>
      </Row>
    </Panel>
  );
}

type FieldProps = { readonly field: Field; readonly isCurrent: boolean; readonly choose: Update };

function FieldRow({ field, isCurrent, choose }: FieldProps): ReactElement {
  const [pointsRight, pointsLeft] = useLook().glyphs.cursor;
  const tone = isCurrent ? 'accent' : 'faint';
  const [back, on] = [inOrder(choose, field.step(-1)), inOrder(choose, field.step(1))];
  return (
    <Row>
      <Label tone={tone} onClick={choose}>
        {capitalised(field.name).padEnd(12)}
      </Label>
      <Label tone={tone} onClick={back}>{` ${pointsLeft} `}</Label>
      <Label tone={isCurrent ? 'chosen' : 'plain'} onClick={on}>{` ${field.value.padEnd(15)}`}</Label>
      <Label tone={tone} onClick={on}>{` ${pointsRight} `}</Label>
    </Row>
  );
}
