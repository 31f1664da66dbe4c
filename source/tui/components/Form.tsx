import { Box, Spacer } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { clamp, itemAt, stepRound } from '../../basics/lists.js';
import { capitalised } from '../../basics/text.js';
import type { Option } from '../../engine/option.js';
import { useLook } from '../looks/use-look.js';
import { bothWays, closing } from '../state/bindings.js';
import { usePanelWidth, useScreenState } from '../state/context.js';
import type { Binding, Update } from '../state/state.js';
import { inOrder } from '../state/updates.js';
import { panelRoom } from '../table/regions.js';
import { Row } from './Bar.js';
import { Button, Label, Paragraph } from './Label.js';
import { firstShown } from './List.js';
import { Panel } from './Panel.js';

const WIDTH = 38;
const NAME_WIDTH = 12;
const VALUE_WIDTH = 16;
/** Two for the summary, one for the buttons, and one above each. */
const OTHER_ROWS = 5;

export type Field = {
  readonly name: string;
  readonly value: string;
  readonly summary: string;
  step(steps: 1 | -1): Update;
};

export const fieldFor = (option: Option, value: string, change: (value: string) => Update): Field => ({
  name: option.name,
  value,
  summary: option.summary,
  step: (steps) => change(stepRound(option.choices, option.choices.indexOf(value), steps)),
});

/** All that a form's keys and its picture are both made from. */
export type FormModel = {
  readonly fields: readonly Field[];
  readonly row: number;
  choose(row: number): Update;
  /** What Enter does, and its word. */
  readonly confirm: { readonly label: string; readonly run: Update };
};

export function formBindings({ fields, row, choose, confirm }: FormModel): Binding[] {
  const next = (steps: number): Update => choose((row + steps + fields.length) % fields.length);
  const change = (steps: 1 | -1): Update => itemAt(fields, row).step(steps);
  return [
    ...bothWays(['up', 'down'], next, ['choose', 3]),
    ...bothWays(['shift-tab', 'tab'], next),
    ...bothWays(['left', 'right'], change, ['change', 2]),
    { keys: ['space'], run: change(1) },
    { keys: ['enter'], offer: [confirm.label.toLowerCase(), 1], run: confirm.run },
    closing(),
  ];
}

export const scrollForm = ({ fields, row, choose }: FormModel, rows: number): Update =>
  choose(clamp(row + Math.sign(rows), 0, fields.length - 1));

type Props = FormModel & {
  readonly title: string;
  readonly isAside?: boolean;
  /** So that the panel keeps its place as the fields change. */
  readonly fewestRows?: number;
  /** Buttons to stand beside the one that confirms. */
  readonly children: ReactNode;
};

/** Rows of choices in a panel. */
export function Form({
  fields,
  row,
  choose,
  confirm,
  fewestRows = 0,
  children,
  ...panel
}: Props): ReactElement {
  const width = usePanelWidth(WIDTH);
  const room = useScreenState(({ size }) => panelRoom(size).height - OTHER_ROWS);
  const height = clamp(room, 1, Math.max(fewestRows, fields.length));
  const first = firstShown(row, fields.length, height);
  const last = fields.length - 1;
  const more = (
    <Label tone="accent" onClick={choose(row < last ? last : 0)}>
      {' more '}
    </Label>
  );
  return (
    <Panel {...panel} width={width} footnote={fields.length > height && more}>
      <Box flexDirection="column" height={height}>
        {fields.slice(first, first + height).map((field, index) => (
          <FieldRow
            key={index}
            field={field}
            isCurrent={first + index === row}
            choose={choose(first + index)}
          />
        ))}
      </Box>
      <Box height={2} marginY={1} overflow="hidden">
        <Paragraph tone="faint" width={width}>
          {capitalised(itemAt(fields, row).summary)}
        </Paragraph>
      </Box>
      <Row>
        <Button onClick={confirm.run} isChosen>
          {confirm.label}
        </Button>
        <Spacer />
        <Box gap={1} flexShrink={0}>
          {children}
        </Box>
      </Row>
    </Panel>
  );
}

type FieldProps = { readonly field: Field; readonly isCurrent: boolean; readonly choose: Update };

function FieldRow({ field, isCurrent, choose }: FieldProps): ReactElement {
  const [pointsRight, pointsLeft] = useLook().glyphs.cursor;
  const tone = isCurrent ? 'accent' : 'faint';
  const step = (steps: 1 | -1): Update => inOrder(choose, field.step(steps));
  return (
    <Row>
      <Label tone={tone} width={NAME_WIDTH} onClick={choose}>
        {capitalised(field.name)}
      </Label>
      <Label tone={tone} onClick={step(-1)}>{` ${pointsLeft} `}</Label>
      <Label tone={isCurrent ? 'chosen' : 'plain'} onClick={step(1)}>
        {` ${field.value}`.padEnd(VALUE_WIDTH)}
      </Label>
      <Label tone={tone} onClick={step(1)}>{` ${pointsRight} `}</Label>
    </Row>
  );
}
