import { splitLines } from '../basics/text.js';
import { chosen } from '../engine/option.js';
import { offerDeal, pastedDeal } from '../features/files/paste.js';
import { hasPileKeys } from '../features/settings/bindings.js';
import { CLICK, PLAY } from '../features/settings/options.js';
import { typeText } from './components/TextField.js';
import { onScreen } from './looks/wording.js';
import { submit, typing } from './screens/command-line.js';
import { table } from './screens/play/table.js';
import { playback, searching, tooSmall } from './screens/waiting.js';
import { ANY_KEY, ARROWS } from './state/bindings.js';
import { cleared, isOpen, textOf } from './state/line.js';
import type { Binding, Screen, ScreenEffect, State, Update } from './state/state.js';
import {
  afterwards,
  close,
  editCommandLine,
  inOrder,
  markRead,
  request,
  say,
  send,
  sendPlay,
} from './state/updates.js';
import { playByMouse } from './table/mouse.js';
import type { Input, MouseInput } from './terminal/key-codes.js';

/** A panel takes Enter only this long after a typed command or a move has opened it. */
const DOUBLED_ENTER_MS = 400;
const UNBOUND_KEY = 'That key does nothing here. ":" opens the command line.';

/** The screen that gets the next key. */
function focused({ commandLine, task, stage, overlay }: State): Screen {
  if (isOpen(commandLine)) return typing;
  if (task) return task === 'playback' ? playback : searching;
  return stage.geometry ? (overlay?.screen ?? table) : tooSmall;
}

export const activeBindings = (state: State): readonly Binding[] =>
  focused(state).bindings(state.overlay?.props ?? {}, state);

const bindingFor = (bindings: readonly Binding[], key: string | undefined): Binding | undefined =>
  bindings.find(({ keys }) => key !== undefined && keys.includes(key));

/** What a key does on the screen that has the focus, if that binds it. */
export const pressBound =
  (key: string): Update =>
  (state) =>
    bindingFor(activeBindings(state), key)?.run(state, key) ?? state;

/** Gives a key or a click to the screen that it belongs to. `click` is what lies under a press of the mouse. */
export function handleInput(before: State, input: Input, click?: Update): State {
  const state = input.kind === 'drag' || input.kind === 'release' ? before : markRead(before);
  switch (input.kind) {
    case 'key':
      return onKey(state, input.name);
    case 'text':
      return onText(state, input.text);
    case 'paste':
      return afterwards((next) => onPaste(next, input.text))(pressBound(ANY_KEY)(state));
    case 'wheel':
      return state.overlay?.screen.scroll?.(state.overlay.props, input.rows, state)(state) ?? state;
    case 'press':
      return onPress({ ...state, typedAt: undefined }, input, click);
    case 'drag':
    case 'release':
      return onMouse(state, input);
  }
}

/** Each character is a key, until one of them opens a text field. */
function onText(state: State, text: string): State {
  if (focused(state).takesText) return typeText(text)(state);
  const [first] = text;
  if (first === undefined) return state;
  const rest = afterwards((next) => onText(next, text.slice(first.length)));
  return rest(onKey(state, first === ' ' ? 'space' : first));
}

/** A deal, or else commands: a space or a comma in it is not a key. */
function onPaste(state: State, text: string): State {
  const deal = textOf(state.commandLine) === '' ? pastedDeal(text, state.session) : undefined;
  if (deal?.ok) return inOrder(editCommandLine(cleared), send(offerDeal(deal.value)))(state);
  if (deal) return say(onScreen(`Cannot open the pasted deal: ${deal.reason}`, state), 'refusal')(state);
  const lines = splitLines(text);
  const unfinished = lines.pop() ?? '';
  const submissions = lines.map((line): ScreenEffect => ({ kind: 'update', update: submit(line) }));
  return inOrder(request(submissions), typeText(unfinished))(state);
}

function onKey(before: State, key: string): State {
  const screen = focused(before);
  if (screen.takesText) return pressBound(key)(before);
  // A pile may have the key of an action that its game lacks.
  const action = before.keys.piles.piles.has(key) ? undefined : before.keys.actions.get(key);
  if (!action && /^alt-.$/.test(key)) {
    // With no line to edit, this was Esc and then a letter.
    return afterwards((next) => onKey(next, key.slice(-1)))(onKey(before, 'escape'));
  }
  if (key === 'enter' && isDoubledEnter(before)) return before;
  const state = { ...before, typedAt: undefined };
  const bindings = activeBindings(state);

  const arrow = ARROWS.find(
    (each) => each === action?.name || (key.endsWith(`-${each}`) && !key.startsWith('page')),
  );
  const own = bindingFor(bindings, key) ?? bindingFor(bindings, arrow);
  if (own) return own.run(state, key);

  const isCharacter = [...key].length === 1;
  const startsCommand =
    isCharacter && !action && !hasPileKeys(state.session.settings) && !screen.ignoresLetters;
  const woken = bindingFor(bindings, ANY_KEY)?.run(state, key);
  // The letter that stops a playback or a celebration is not lost.
  if (startsCommand) return typeText(key)(woken ?? state);
  if (woken) return woken;

  const forTable = bindingFor(table.bindings({}, state), key);
  if (!forTable) return isCharacter ? say(UNBOUND_KEY)(state) : state;
  if (action?.name === 'type' || action?.name === 'recall') return forTable.run(state, key);
  const reachesTable = screen !== tooSmall && (screen.yieldsToTable || action?.command);
  return reachesTable ? forTable.run(close(state), key) : state;
}

/** An Enter that only bounced must not play a card, or choose from a panel that has just opened. */
function isDoubledEnter({ overlay, typedAt, now }: State): boolean {
  const since = overlay?.screen.yieldsToTable ? overlay.since : typedAt;
  return since !== undefined && (!overlay || now - since < DOUBLED_ENTER_MS);
}

function onPress(state: State, input: MouseInput, click: Update | undefined): State {
  const any = bindingFor(activeBindings(state), ANY_KEY);
  if (any) return any.run(state, ANY_KEY);
  if (click) return input.isRight ? state : click(state);
  return state.overlay && !state.overlay.screen.position ? close(state) : onMouse(state, input);
}

function onMouse(state: State, input: MouseInput): State {
  const { geometry } = state.stage;
  if (!geometry || state.overlay) return state;
  const clickPlays = chosen(state.session.settings, CLICK) === PLAY;
  const { hand, command } = playByMouse(state.hand, input, { geometry, now: state.now, clickPlays });
  return command ? sendPlay(command)({ ...state, hand }) : { ...state, hand };
}
