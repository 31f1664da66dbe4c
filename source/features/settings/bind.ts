import { toGive, toType } from '../../basics/phrases.js';
import { andThen, ok, refuse, type Result } from '../../basics/result.js';
import { didYouMean, printable, quote, tabulate } from '../../basics/text.js';
import type { Choices } from '../../engine/option.js';
import { command, type Commands } from '../../language/command.js';
import { parseLine } from '../../language/line.js';
import { page } from '../../session/results.js';
import type { Session } from '../../session/session.js';
import { actionFor, keyMap, parseKey, settingOfKey, SUSPEND_KEY } from './bindings.js';
import { type KeyAction, keyActions } from './key-actions.js';
import { changeSetting, type SettingChange } from './set.js';

type Binding = { readonly key: string; readonly action: string };

/** From the line as it was typed, since a key may be a capital or "#". */
function splitBinding(text: string): Binding {
  const [, key = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(text) ?? [];
  const action = rest
    .replace(/\s#\s.*/s, '')
    .replace(/^to\s+/, '')
    .replace(/^(["'])(.*)\1$/, '$2');
  return { key, action };
}

export const bind = command({
  name: 'bind',
  group: 'Settings',
  summary: 'List the keys, or give one an action',
  details: [`An action is one that ${toGive('bind')} lists, or any command: ${toGive('bind x d 3')}.`],
  takes: {
    usage: '[KEY ACTION]',
    parse({ text, command: { usage } }): Result<Binding | undefined> {
      const binding = splitBinding(text);
      if (binding.key === '') return ok(undefined);
      return binding.action === '' ? refuse(`The command is ${toType(usage)}.`) : ok(binding);
    },
  },
  run: (session, binding, commands) =>
    binding
      ? changeSetting(session, bound(binding, session, commands))
      : { session, reply: page('Keys', describeBindings(session.settings, keyActions(commands))) },
});

export const unbind = command({
  name: 'unbind',
  group: 'Settings',
  summary: "Take a key's action away",
  takes: {
    usage: 'KEY',
    parse({ text, command: { usage } }): Result<string> {
      const { key, action } = splitBinding(text);
      return key !== '' && action === '' ? ok(key) : refuse(`The command is ${toType(usage)}.`);
    },
  },
  run: (session, text, commands) =>
    changeSetting(
      session,
      andThen(parseKey(text), (key) => unbound(key, text, keyMap(session.settings, keyActions(commands)))),
    ),
});

function unbound(key: string, text: string, bindings: ReadonlyMap<string, KeyAction>): Result<SettingChange> {
  const suspends = key === SUSPEND_KEY;
  if (!bindings.has(key)) {
    return refuse(`${quote(text)} is not bound to anything${suspends ? ', so it suspends the game' : ''}.`);
  }
  const confirmation = `Unbound ${key}.${suspends ? ' It suspends the game again.' : ''}`;
  return ok({ setting: settingOfKey(key), value: '', confirmation });
}

function bound(
  { key: keyText, action: text }: Binding,
  session: Session,
  commands: Commands,
): Result<SettingChange> {
  const actions = keyActions(commands);
  const names = actions.map(({ name }) => name);
  const action = actionFor(names.includes(text.toLowerCase()) ? text.toLowerCase() : text, actions);
  const call = action.command === undefined ? undefined : parseLine(action.command, session, commands);
  return andThen(parseKey(keyText), (key) =>
    call && !(call.ok && call.value)
      ? refuse(
          `${quote(text)} is neither an action nor a command.${didYouMean(text, names) || ` ${toGive('bind')} lists the actions.`}`,
        )
      : ok({
          setting: settingOfKey(key),
          value: action.name,
          confirmation: `Bound ${key} to ${printable(action.name)}.`,
        }),
  );
}

function describeBindings(settings: Choices, builtIn: readonly KeyAction[]): string[] {
  const bindings = [...keyMap(settings, builtIn)];
  const keysOf = (action: KeyAction): string =>
    bindings.flatMap(([key, each]) => (each === action ? [printable(key)] : [])).join(' ');
  const rows = [...new Set([...builtIn, ...bindings.map(([, action]) => action)])].map((action) => [
    keysOf(action) || 'no key',
    printable(action.name),
    builtIn.includes(action) ? action.help : '',
  ]);
  return [
    ...tabulate(rows),
    '',
    `Any command is an action too: ${toGive('bind x d 3')}. Ctrl-C, Ctrl-L and ":" cannot be changed.`,
    `Ctrl-Z suspends the game unless you bind it: ${toGive('bind ctrl-z undo')}.`,
  ];
}
