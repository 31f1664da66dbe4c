import { Spacer } from 'ink';
import type { ReactElement } from 'react';
import { refuse } from '../../basics/result.js';
import type { GameKind } from '../../engine/game.js';
import { gameUnder } from '../../engine/settings.js';
import { namedDeal } from '../../features/deals/deal-names.js';
import { gameTitle } from '../../match/names.js';
import { Panel } from '../components/Panel.js';
import { editingBindings, TextField } from '../components/TextField.js';
import { Button, Label, Paragraph, Row } from '../components/text.js';
import { onScreen } from '../looks/wording.js';
import { closing } from '../state/bindings.js';
import { useScreenState } from '../state/context.js';
import { EMPTY_LINE, eraseBack, isOpen, type Line, textOf, typedInto } from '../state/line.js';
import type { Screen, Update } from '../state/state.js';
import { changeProps, closeAndSend, open, setProps } from '../state/updates.js';
import { panelHeight, panelWidth } from '../table/regions.js';

const WIDTH = 33;
const KEYPAD = ['12345', '67890'];
const LABEL = 'Number: ';

type Props = { readonly kind: GameKind; readonly line: Line; readonly refusal?: string };

/** Asks for the number of a deal, which can be typed or clicked. */
const dealNumber: Screen<Props> = {
  takesText: true,
  staysOpenAfterMoves: true,
  bindings: (props) => [
    { keys: ['enter'], offer: ['deal', 1], run: deal(props) },
    closing(),
    ...editingBindings(props.line, edit),
  ],
  Panel: DealNumber,
};

export const askForDealNumber = (kind: GameKind): Update => open(dealNumber, { kind, line: EMPTY_LINE });

const edit = (change: (line: Line) => Line): Update =>
  changeProps(dealNumber, ({ line }) => ({ line: change(line), refusal: undefined }));

/** A number that is refused stays in the field, to be corrected. */
const deal =
  ({ kind, line }: Props): Update =>
  (state) => {
    const text = textOf(line).trim();
    const found =
      text === '' ? refuse('Give a number first.') : namedDeal(text, state.session, kind, { kind });
    const next = found.ok
      ? closeAndSend(`newgame ${kind.name} ${text}`)
      : setProps(dealNumber, { refusal: onScreen(found.reason, state) });
    return next(state);
  };

function DealNumber(props: Props): ReactElement {
  const { kind, line, refusal } = props;
  const width = useScreenState(({ size }) => panelWidth(size, WIDTH));
  const gap = useScreenState(({ size }) => (panelHeight(size) > 12 ? 1 : 0));
  const hasFocus = useScreenState(({ commandLine }) => !isOpen(commandLine));
  const rules = useScreenState(({ session }) => gameTitle(gameUnder(kind, session.settings)));
  const digitKey = (digit: string): ReactElement => (
    <Button
      key={digit}
      label={digit}
      onClick={edit((current) => typedInto(current, current.before + digit))}
    />
  );
  return (
    <Panel title="Deal by number" width={width}>
      <Row marginY={gap}>
        <Label width={LABEL.length}>{LABEL}</Label>
        <TextField
          line={line}
          width={Math.max(1, width - LABEL.length)}
          hasFocus={hasFocus}
          onEdit={edit}
          onSubmit={deal(props)}
        />
      </Row>
      {KEYPAD.map((digits) => (
        <Row key={digits} justifyContent="space-between" marginBottom={gap}>
          {[...digits].map(digitKey)}
        </Row>
      ))}
      <Row marginBottom={gap}>
        <Button label="Deal" onClick={deal(props)} isChosen />
        <Spacer />
        <Button label="Erase" onClick={edit((current) => eraseBack(current, 'character'))} />
      </Row>
      <Paragraph tone={refusal ? 'alarm' : 'faint'}>{refusal ?? rules}</Paragraph>
    </Panel>
  );
}
