/* eslint-disable no-control-regex -- keys are control characters */

/** A key that types nothing, as `bind` names it: `left`, `enter`, `f2`, `ctrl-a`, `alt-b`, `ctrl-left`. */
export type KeyName = string;

export type MouseInput = {
  readonly kind: 'press' | 'drag' | 'release';
  readonly x: number;
  readonly y: number;
  /** Of the right button only presses are reported. */
  readonly isRight?: boolean;
};

export type Input =
  | { readonly kind: 'key'; readonly name: KeyName }
  | { readonly kind: 'text' | 'paste'; readonly text: string }
  | { readonly kind: 'wheel'; readonly rows: number }
  | MouseInput;

type Names = Readonly<Record<string, KeyName>>;

const CONTROL_KEYS: Names = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x1b': 'escape',
  '\x7f': 'backspace',
  '\b': 'backspace',
};
const FINAL_LETTERS: Names = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
  Z: 'shift-tab',
};
const TILDE_NUMBERS: Names = {
  ...{ 1: 'home', 3: 'delete', 4: 'end', 5: 'page-up', 6: 'page-down', 7: 'home', 8: 'end' },
  ...Object.fromEntries(
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, index) => [code, `f${index + 1}`]),
  ),
};
const LINUX_CONSOLE_KEYS: Names = Object.fromEntries(
  [...'ABCDE'].map((letter, index) => [`\x1b[[${letter}`, `f${index + 1}`]),
);
/** By xterm's number for the modifiers. Shift alone changes nothing here. */
const MODIFIERS: Names = { 3: 'alt-', 5: 'ctrl-', 9: 'alt-' };
/** What a keypad in application mode means by `Esc O j` to `Esc O y`. */
const KEYPAD = '*+,-./0123456789';

/** One control character or escape sequence. An unknown one means nothing. */
export function meaningOf(code: string): Input | undefined {
  const name = keyNameOf(code);
  if (name) return { kind: 'key', name };
  if (/^\x1bO[j-y]$/.test(code)) {
    return { kind: 'text', text: KEYPAD.charAt(code.charCodeAt(2) - 'j'.charCodeAt(0)) };
  }
  const [, button, x, y, final] = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(code) ?? [];
  if (final) return mouseInput(Number(button), Number(x) - 1, Number(y) - 1, final === 'm');
  return code.startsWith('\x1b[M') && code.length === 6 ? oldMouseInput(code) : undefined;
}

function keyNameOf(code: string): KeyName | undefined {
  if (code.length === 1) {
    return (
      CONTROL_KEYS[code] ??
      (/[\x01-\x1a]/.test(code) ? `ctrl-${String.fromCharCode(code.charCodeAt(0) + 96)}` : undefined)
    );
  }
  if (code.length === 2) return `alt-${CONTROL_KEYS[code.charAt(1)] ?? code.charAt(1)}`;
  const linuxKey = LINUX_CONSOLE_KEYS[code];
  if (linuxKey) return linuxKey;
  const [, number = '', modifier = '', final = ''] =
    /^\x1b[[O](\d*)(?:;(\d+))?([A-Z~])$/.exec(inXtermSpelling(code)) ?? [];
  const name = final === '~' ? TILDE_NUMBERS[number] : Number(number) <= 1 ? FINAL_LETTERS[final] : undefined;
  return name && (MODIFIERS[modifier] ?? '') + name;
}

/** rxvt shows Shift and Ctrl by a sequence's last character. */
const inXtermSpelling = (code: string): string =>
  code
    .replace(/(?<=\d)\$$/, ';2~')
    .replace(/(?<=\d)\^$/, ';5~')
    .replace(
      /(?<=^\x1b)([[O])([a-d])$/,
      (_, opener: string, arrow: string) => `[1;${opener === 'O' ? 5 : 2}${arrow.toUpperCase()}`,
    );

const MODIFIER_BITS = 4 | 8 | 16;
const BUTTONS = { left: 0, right: 2, anyRelease: 3, leftDrag: 32, wheelUp: 64, wheelDown: 65 };

/** X10 style, from terminals that know no other: three bytes, each 32 more than its number. */
function oldMouseInput(code: string): Input | undefined {
  const [button = 0, x = 0, y = 0] = [3, 4, 5].map((index) => code.charCodeAt(index) - 32);
  const isRelease = (button & ~MODIFIER_BITS) === BUTTONS.anyRelease;
  return mouseInput(isRelease ? BUTTONS.left : button, x - 1, y - 1, isRelease);
}

function mouseInput(button: number, x: number, y: number, isRelease: boolean): Input | undefined {
  switch (button & ~MODIFIER_BITS) {
    case BUTTONS.left:
      return { kind: isRelease ? 'release' : 'press', x, y };
    case BUTTONS.right:
      return isRelease ? undefined : { kind: 'press', x, y, isRight: true };
    case BUTTONS.leftDrag:
      return { kind: 'drag', x, y };
    case BUTTONS.wheelUp:
      return { kind: 'wheel', rows: -3 };
    case BUTTONS.wheelDown:
      return { kind: 'wheel', rows: 3 };
    default:
      return undefined;
  }
}
