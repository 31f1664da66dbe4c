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
import { panelHeight, panelWidth } from '../table/regions.js';
import type { Size } from '../terminal/screen.js';
import { firstShown, rowAfterWindow } from './List.js';
import { Panel } from './Panel.js';
import { Button, Label, More, Paragraph, Row } from './text.js';
import { wrapLine } from './wrap.js';

const WIDEST = 38;
/** With this many rows for the fields, some can be spared as blank ones. */
const ROOMY = 12;
/** A reply to a change may take a second line, which must not hide the frame. */
const ROWS_FOR_A_REPLY = 2;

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
  readonly otherButtons?: ReactNode;
  readonly isAside?: boolean;
  /** Above the fields, if the window has the room for it and them. */
  readonly heading?: { readonly rows: number; readonly width: number; readonly content: ReactNode };
  /** So that the panel keeps its place as the fields change. */
  readonly fewestRows?: number;
};

/** `top` is the first row that was in sight when `row` was chosen. */
export type FormProps = { readonly row: number; readonly top?: number };

/** A screen of rows of choices. */
export function formScreen<Props extends FormProps>(
  describe: (props: Props, session: Session) => FormModel,
): Screen<Props> {
  const choose =
    (props: Props, row: number): Update =>
    (state) => {
      const { first } = layOutForm(describe(props, state.session), props, state.size);
      return setProps<FormProps>(screen, { row, top: first })(state);
    };
  const screen: Screen<Props> = {
    bindings(props, { session }) {
      const { fields, confirm } = describe(props, session);
      const next = (steps: number): Update =>
        choose(props, (props.row + steps + fields.length) % fields.length);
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
      choose(props, clamp(props.row + Math.sign(rows), 0, describe(props, session).fields.length - 1)),
    staysOpenAfterMoves: true,
    Panel: function FormPanel(props) {
      const session = useScreenState((state) => state.session);
      return <Form {...props} {...describe(props, session)} choose={(row) => choose(props, row)} />;
    },
  };
  return screen;
}

type FormLayout = Readonly<
  Record<'first' | 'height' | 'summaryRows' | 'gap' | 'headingRows' | 'width', number>
>;

/** A short window loses the blank rows first, and then scrolls. */
function layOutForm(
  { fields, fewestRows = 0, heading }: FormModel,
  { row, top }: FormProps,
  size: Size,
): FormLayout {
  const width = panelWidth(size, Math.max(WIDEST, heading?.width ?? 0));
  const summaryRows = Math.max(2, ...fields.map(({ summary }) => wrapLine(summary, width).length));
  const whole = panelHeight(size) - summaryRows - 1;
  const headingRows = heading && whole > heading.rows + fewestRows ? heading.rows + 1 : 0;
  const room = whole - headingRows;
  const gap = room >= ROOMY ? 1 : 0;
  const height = clamp(room - gap * (2 + ROWS_FOR_A_REPLY), 1, Math.max(fewestRows, fields.length));
  return { first: firstShown(row, fields.length, height, top), height, summaryRows, gap, headingRows, width };
}

function Form(props: FormModel & FormProps & { choose(row: number): Update }): ReactElement {
  const { title, fields, confirm, otherButtons, isAside, heading, row, choose } = props;
  const size = useScreenState((state) => state.size);
  const { first, height, summaryRows, gap, headingRows, width } = layOutForm(props, props, size);
  const more = fields.length > height && (
    <More onClick={choose(rowAfterWindow(first, fields.length, height))} />
  );
  const rows = fields.map((field, index) => (
    <FieldRow key={index} field={field} isCurrent={index === row} choose={choose(index)} />
  ));
  return (
    <Panel title={title} width={width} isAside={isAside} footnote={more}>
      {headingRows > 0 && (
        <Box height={headingRows} flexDirection="column">
          {heading?.content}
        </Box>
      )}
      <Box flexDirection="column" height={height}>
        {rows.slice(first, first + height)}
      </Box>
      <Box height={summaryRows} marginY={gap}>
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
