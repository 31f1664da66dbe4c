/* eslint-disable no-control-regex -- keys are control characters */
import { TextDecoder } from 'node:util';
import { meaningOf, type Input } from './key-codes.js';

const ESC = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const CTRL_C = '\x03';
/** An old-style mouse report, a Linux console F key, rxvt's Shift, CSI, SS3, or a string such as a terminal's reply. */
const SEQUENCE =
  /^\x1b(?:\[M[^\x1b]{3}|\[\[[A-E]|\[\d+\$|\[(?![M[])[0-?]*[ -/]*[@-~]|O[0-9;]*[@-~]|[\]P_^][^\x00-\x1f]*(?:\x07|\x1b\\))/;
const BEGUN_SEQUENCE =
  /^\x1b(?:\[M[^\x00-\x1f]{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^][^\x00-\x1f]*\x1b?)?/;
/** The starts of sequences that a player can also type: Esc and then a key, or Alt with a key and then any text. */
const TYPED_ESCAPE = /^\x1b(?:\[\[?|O)?$/;
const TYPED_ALT = /^\x1b[\]P_^]/;
/** A sequence without its Esc. Typed keys come one at a time, so a `[` alone is not one. */
const TAIL_OF_SEQUENCE = /^(?:\[[\d<A-DFHMZ]|\[\[[A-E]|O[A-DFHMP-S])/;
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
    const { rest } = this;
    if (rest === '') return undefined;
    const keyWaitMs = ESCAPE_WAIT_MS[this.isLinkSlow ? 'slowLink' : 'usual'];
    if (rest.startsWith(PASTE_START)) return rest.includes(CTRL_C) ? keyWaitMs : PASTE_WAIT_MS;
    return TYPED_ESCAPE.test(rest) || TYPED_ALT.test(rest) ? keyWaitMs : SEQUENCE_WAIT_MS;
  }

  decode(chunk: Buffer, now: number): Input[] {
    const bytes = chunk.toString('latin1');
    const couldGoOn = /^[[O]/.test(bytes);
    const inputs =
      this.rest === ESC && !couldGoOn && now - this.lastChunkAt > ALT_GAP_MS ? this.flush(now) : [];
    if (TAIL_OF_SEQUENCE.test(bytes) && now - this.escapedAt < SEQUENCE_WAIT_MS) {
      [this.rest, this.isLinkSlow] = [ESC, true];
    }
    [this.rest, this.lastChunkAt, this.escapedAt] = [this.rest + bytes, now, -Infinity];
    inputs.push(...this.take({ isAllHere: false }));
    if (this.rest.startsWith(PASTE_START) && this.rest.length > LONGEST_HELD_PASTE) {
      // What is kept back could be the start of the end mark.
      inputs.push(...this.read(this.rest.slice(0, -PASTE_END.length)));
      this.rest = PASTE_START + this.rest.slice(-PASTE_END.length);
    }
    return inputs;
  }

  /** Stops waiting, and reads what has come as it stands. */
  flush(now: number): Input[] {
    if (this.rest === ESC) this.escapedAt = now;
    return this.take({ isAllHere: true });
  }

  private take({ isAllHere }: { isAllHere: boolean }): Input[] {
    const inputs: Input[] = [];
    while (this.rest !== '') {
      const token = firstToken(this.rest, isAllHere);
      if (token === undefined) break;
      this.rest = this.rest.slice(token.length);
      inputs.push(...this.read(token));
    }
    return inputs;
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

/** The bytes of the first key, text or paste. Nothing if more of it may be on its way. */
function firstToken(bytes: string, isAllHere: boolean): string | undefined {
  if (bytes.startsWith(PASTE_START)) {
    const end = bytes.indexOf(PASTE_END);
    if (end >= 0) return bytes.slice(0, end + PASTE_END.length);
    // The end mark was lost, so a Ctrl-C came from the player.
    return isAllHere ? bytes.split(CTRL_C)[0] : undefined;
  }
  if (!bytes.startsWith(ESC)) return TEXT.exec(bytes)?.[0] ?? bytes[0];
  const [whole] = SEQUENCE.exec(bytes) ?? WITH_ALT.exec(bytes) ?? [];
  if (whole) return whole;
  const [begun = ESC] = BEGUN_SEQUENCE.exec(bytes) ?? [];
  if (begun === bytes && !isAllHere) return undefined;
  return TYPED_ESCAPE.test(begun) ? ESC : (TYPED_ALT.exec(begun)?.[0] ?? begun);
}
