/* eslint-disable no-control-regex -- keys are control characters */

export type KeyName =
  | 'left'
  | 'right'
  | 'up'
  | 'down'
  | 'home'
  | 'end'
  | 'page-up'
  | 'page-down'
  | 'enter'
  | 'tab'
  | 'escape'
  | 'backspace'
  | 'delete'
  | 'interrupt'
  | 'suspend'
  | 'previous'
  | 'redraw'
  | 'erase-line'
  | 'erase-word';

export type MouseInput = {
  readonly kind: 'press' | 'drag' | 'release';
  readonly x: number;
  readonly y: number;
};

export type Input =
  | { readonly kind: 'key'; readonly name: KeyName }
  | { readonly kind: 'text' | 'paste'; readonly text: string }
  | { readonly kind: 'wheel'; readonly rows: number }
  | MouseInput;

const CONTROL_KEYS: Readonly<Record<string, KeyName>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x1b': 'escape',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\x01': 'home',
  '\x03': 'interrupt',
  '\x05': 'end',
  '\x0c': 'redraw',
  '\x10': 'previous',
  '\x15': 'erase-line',
  '\x17': 'erase-word',
  '\x1a': 'suspend',
};
const FINAL_LETTERS: Readonly<Record<string, KeyName>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
};
const TILDE_NUMBERS: Readonly<Record<string, KeyName>> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'page-up',
  6: 'page-down',
  7: 'home',
  8: 'end',
};

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** An old-style mouse report, a Linux console F key, CSI, SS3, or a string such as a terminal's reply. */
const SEQUENCE =
  /^\x1b(?:\[M[^\x1b]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|O[0-9;]*[@-~]|[\]P_^][^\x00-\x1f]*(?:\x07|\x1b\\))/;
const BEGUN_SEQUENCE =
  /^\x1b(?:\[M[^\x00-\x1f]{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^][^\x00-\x1f]*\x1b?)?/;
const TEXT = /^[^\p{Cc}]+/u;

const ESCAPE_WAIT_MS = 30;
const SEQUENCE_WAIT_MS = 300;
const PASTE_WAIT_MS = 2000;
/** A longer paste is passed on in parts, so that its size does not matter. */
const LONGEST_HELD_PASTE = 2 ** 16;

/** Splits a terminal's input into keys, however it was cut into chunks. Unknown sequences are dropped. */
export class KeyDecoder {
  private rest = '';

  /** How long to wait for the end of what has begun, before calling `flush`. */
  get patienceMs(): number | undefined {
    if (this.rest === '') return undefined;
    if (this.rest.startsWith(PASTE_START)) return PASTE_WAIT_MS;
    return this.rest === '\x1b' ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
  }

  decode(chunk: string): Input[] {
    this.rest += chunk;
    const inputs: Input[] = [];
    for (let token = this.nextToken(); token !== undefined; token = this.nextToken()) {
      this.rest = this.rest.slice(token.length);
      inputs.push(...meaningOf(token));
    }
    if (this.rest.startsWith(PASTE_START) && this.rest.length > LONGEST_HELD_PASTE) {
      // What is kept back could be the start of the end mark.
      inputs.push(...meaningOf(this.rest.slice(0, -PASTE_END.length)));
      this.rest = PASTE_START + this.rest.slice(-PASTE_END.length);
    }
    return inputs;
  }

  flush(): Input[] {
    const { rest } = this;
    this.rest = '';
    return rest === '\x1b' || rest.startsWith(PASTE_START) ? meaningOf(rest) : [];
  }

  private nextToken(): string | undefined {
    const { rest } = this;
    if (rest.startsWith(PASTE_START)) {
      const end = rest.indexOf(PASTE_END);
      return end < 0 ? undefined : rest.slice(0, end + PASTE_END.length);
    }
    if (!rest.startsWith('\x1b')) return TEXT.exec(rest)?.[0] ?? rest[0];
    const [sequence] = SEQUENCE.exec(rest) ?? [];
    const [begun] = BEGUN_SEQUENCE.exec(rest) ?? [];
    return sequence ?? (begun === rest ? undefined : begun);
  }
}

function meaningOf(token: string): Input[] {
  if (token.startsWith(PASTE_START)) {
    return [{ kind: 'paste', text: token.slice(PASTE_START.length).replace(PASTE_END, '') }];
  }
  if (TEXT.test(token)) return [{ kind: 'text', text: token }];
  const mouse = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(token);
  if (mouse) {
    return mouseInput(Number(mouse[1]), Number(mouse[2]) - 1, Number(mouse[3]) - 1, mouse[4] === 'm');
  }
  const [, letter = ''] = /^\x1b[[O](?:1;\d+)?([A-Z])$/.exec(token) ?? [];
  const [, number = ''] = /^\x1b\[(\d)(?:;\d+)?~$/.exec(token) ?? [];
  const name = CONTROL_KEYS[token] ?? FINAL_LETTERS[letter] ?? TILDE_NUMBERS[number];
  return name ? [{ kind: 'key', name }] : [];
}

const MODIFIER_BITS = 4 | 8 | 16;
const BUTTONS = { left: 0, leftDrag: 32, wheelUp: 64, wheelDown: 65 };

function mouseInput(code: number, x: number, y: number, isRelease: boolean): Input[] {
  switch (code & ~MODIFIER_BITS) {
    case BUTTONS.left:
      return [{ kind: isRelease ? 'release' : 'press', x, y }];
    case BUTTONS.leftDrag:
      return [{ kind: 'drag', x, y }];
    case BUTTONS.wheelUp:
      return [{ kind: 'wheel', rows: -3 }];
    case BUTTONS.wheelDown:
      return [{ kind: 'wheel', rows: 3 }];
    default:
      return [];
  }
}
