/* eslint-disable no-control-regex -- keys are control characters */
import { TextDecoder } from 'node:util';
import { meaningOf, type Input } from './key-codes.js';

const ESC = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** An old-style mouse report, a Linux console F key, CSI, SS3, or a string such as a terminal's reply. */
const SEQUENCE =
  /^\x1b(?:\[M[^\x1b]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|O[0-9;]*[@-~]|[\]P_^][^\x00-\x1f]*(?:\x07|\x1b\\))/;
const BEGUN_SEQUENCE =
  /^\x1b(?:\[M[^\x00-\x1f]{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^][^\x00-\x1f]*\x1b?)?/;
/** The keys that work by words, or any key that came alone. More text after it shows that Esc was meant. */
const WITH_ALT = /^\x1b(?:[bfd\x7f\x08]|[a-z0-9]$)/;
const TEXT = /^[^\x00-\x1f\x7f]+/;

/** Esc is a key, and also starts an arrow's sequence, which a slow link can cut in two. */
const ESCAPE_WAIT_MS = { usual: 80, slowLink: 300 };
const ALT_GAP_MS = 30;
const SEQUENCE_WAIT_MS = 1000;
const PASTE_WAIT_MS = 2000;
/** A longer paste is passed on in parts, so that its size does not matter. */
const LONGEST_HELD_PASTE = 2 ** 16;

/** Splits a terminal's input into keys, however it was cut into chunks. Unknown sequences are dropped. */
export class KeyDecoder {
  /** One character for each byte: an old-style mouse report is not UTF-8. */
  private rest = '';
  private readonly utf8 = new TextDecoder();
  private lastChunkAt = 0;
  /** When a lone Esc was given up on and passed as a key. */
  private escapedAt = -Infinity;

  constructor(private isLinkSlow = false) {}

  /** How long to wait for the end of what has begun, before calling `flush`. */
  get patienceMs(): number | undefined {
    if (this.rest === '') return undefined;
    if (this.rest.startsWith(PASTE_START)) return PASTE_WAIT_MS;
    return this.rest === ESC ? ESCAPE_WAIT_MS[this.isLinkSlow ? 'slowLink' : 'usual'] : SEQUENCE_WAIT_MS;
  }

  decode(chunk: Buffer, now: number): Input[] {
    const bytes = chunk.toString('latin1');
    const couldGoOn = /^[[O]/.test(bytes);
    const inputs =
      this.rest === ESC && !couldGoOn && now - this.lastChunkAt > ALT_GAP_MS ? this.flush(now) : [];
    if (/^(?:\[|O[A-DFHM])/.test(bytes) && now - this.escapedAt < SEQUENCE_WAIT_MS) {
      [this.rest, this.isLinkSlow] = [ESC, true];
    }
    [this.rest, this.lastChunkAt, this.escapedAt] = [this.rest + bytes, now, -Infinity];
    for (let token = this.nextToken(); token !== undefined; token = this.nextToken()) {
      this.rest = this.rest.slice(token.length);
      inputs.push(...this.read(token));
    }
    if (this.rest.startsWith(PASTE_START) && this.rest.length > LONGEST_HELD_PASTE) {
      // What is kept back could be the start of the end mark.
      inputs.push(...this.read(this.rest.slice(0, -PASTE_END.length)));
      this.rest = PASTE_START + this.rest.slice(-PASTE_END.length);
    }
    return inputs;
  }

  flush(now: number): Input[] {
    const { rest } = this;
    this.rest = '';
    if (rest === ESC) this.escapedAt = now;
    return rest === ESC || rest.startsWith(PASTE_START) ? this.read(rest) : [];
  }

  private nextToken(): string | undefined {
    const { rest } = this;
    if (rest.startsWith(PASTE_START)) {
      const end = rest.indexOf(PASTE_END);
      return end < 0 ? undefined : rest.slice(0, end + PASTE_END.length);
    }
    if (!rest.startsWith(ESC)) return TEXT.exec(rest)?.[0] ?? rest[0];
    const [whole] = SEQUENCE.exec(rest) ?? WITH_ALT.exec(rest) ?? [];
    const [begun] = BEGUN_SEQUENCE.exec(rest) ?? [];
    return whole ?? (begun === rest ? undefined : begun);
  }

  private read(token: string): Input[] {
    const asText = (bytes: string): string =>
      this.utf8.decode(Buffer.from(bytes, 'latin1'), { stream: true });
    if (token.startsWith(PASTE_START)) {
      return [{ kind: 'paste', text: asText(token.slice(PASTE_START.length).replace(PASTE_END, '')) }];
    }
    if (!TEXT.test(token)) return [meaningOf(token) ?? []].flat();
    const text = asText(token);
    return text === '' ? [] : [{ kind: 'text', text }];
  }
}
