import type { ReactElement } from 'react';
import { chosen } from '../../engine/option.js';
import { ruleSettings } from '../../session/game-settings.js';
import type { Session } from '../../session/session.js';
import { GENERAL_OPTIONS, THEME } from '../../session/settings.js';
import { fieldFor, Form, formBindings, type FormModel, scrollForm } from '../components/Form.js';
import { Button } from '../components/Label.js';
import { useScreenState } from '../state/context.js';
import type { Screen } from '../state/state.js';
import { close, send, setProps } from '../state/updates.js';

type Props = { readonly row: number };

/** Each change is made at once, so the table beside the panel previews it. */
export const settings: Screen<Props> = {
  bindings: (props, { session }) => formBindings(formOf(props, session)),
  scroll: (props, rows) => (state) => scrollForm(formOf(props, state.session), rows)(state),
  staysOpenAfterMoves: true,
  Panel: Settings,
};

function formOf({ row }: Props, session: Session): FormModel {
  const options = new Set([THEME, ...GENERAL_OPTIONS, ...ruleSettings(session.match.game.kind)]);
  return {
    fields: [...options].map((option) =>
      fieldFor(option, chosen(session.settings, option), (value) => send(`set ${option.name} ${value}`)),
    ),
    // A game with fewer rules may have come into play.
    row: Math.min(row, options.size - 1),
    choose: (to) => setProps(settings, { row: to }),
    confirm: { label: 'Done', run: close },
  };
}

function Settings(props: Props): ReactElement {
  const session = useScreenState((state) => state.session);
  return (
    <Form title="Settings" isAside {...formOf(props, session)}>
      <Button onClick={send('bind')}>Keys</Button>
    </Form>
  );
}
