import { chosen } from '../../engine/option.js';
import { ruleSettings } from '../../engine/settings.js';
import { GENERAL_OPTIONS, THEME } from '../../features/settings/options.js';
import { fieldFor, formScreen } from '../components/Form.js';
import { Button } from '../components/text.js';
import { close, send } from '../state/updates.js';

/** Each change is made at once, so the table beside the panel previews it. */
export const settings = formScreen((_, session) => ({
  title: 'Settings',
  fields: [...new Set([THEME, ...GENERAL_OPTIONS, ...ruleSettings(session.match.game.kind)])].map((option) =>
    fieldFor(option, chosen(session.settings, option), (value) => send(`set ${option.name} ${value}`)),
  ),
  confirm: { label: 'Done', run: close },
  otherButtons: <Button label="Keys" onClick={send('bind')} />,
  isAside: true,
}));
