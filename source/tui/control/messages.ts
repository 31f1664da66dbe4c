import type { Move } from '../../engine/move.js';
import type { Notice } from '../../session/describe.js';

export type Message = { readonly tone: 'plain' | 'echo' | 'refusal' | 'urgent'; readonly text: string };

/** Long enough to be read by someone who is playing fast. */
const WARNING_MS = 5000;

/** What stands on the message line, and above it while there are warnings. */
export class Messages {
  /** The move that is lit on the board. */
  hint: Move | undefined;
  private current: Message | undefined;
  private warnings: Array<{ readonly text: string; readonly at: number }> = [];

  say(tone: Message['tone'], text: string): void {
    this.current = { tone, text };
  }

  warn(text: string, now: number): void {
    this.warnings.push({ text, at: now });
  }

  clear(): void {
    this.current = undefined;
    this.hint = undefined;
  }

  /** A refusal has done its job by the next key, and a warning by the first key after it could be read. */
  onKey(now: number): void {
    if (this.current?.tone === 'refusal') this.current = undefined;
    this.warnings = this.warnings.filter(({ at }) => now - at < WARNING_MS);
  }

  /** A notice shares the line with a move's echo or a short message if both fit. */
  lines(notice: Notice | undefined, width: number): Message[] {
    const warnings = this.warnings.map(({ text }): Message => ({ tone: 'urgent', text }));
    const { current } = this;
    if (!notice || current?.tone === 'refusal') return current ? [...warnings, current] : warnings;
    const both = current ? `${current.text}   ${notice.text}` : notice.text;
    if (both.length <= width) return [...warnings, { tone: 'urgent', text: both }];
    return [
      ...warnings,
      current && current.tone !== 'echo' ? current : { tone: 'urgent', text: notice.text },
    ];
  }
}
