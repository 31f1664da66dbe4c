import type { Notice } from '../../session/describe.js';
import type { Reply } from '../../session/outcome.js';

export type Message = {
  readonly tone: 'plain' | 'answer' | 'echo' | 'refusal' | 'urgent';
  readonly text: string;
};

/** Long enough to be read by someone who is playing fast. */
const WARNING_MS = 5000;
const MOST_WARNINGS = 3;

/** What stands on the message line, and above it while there are warnings. */
export class Messages {
  /** The advice that is lit on the board. */
  advice: Extract<Reply, { kind: 'advice' }> | undefined;
  private current: Message | undefined;
  private hasKeyFollowed = false;
  private warnings: Array<{ readonly text: string; readonly at: number }> = [];

  constructor(private readonly now: () => number) {}

  get isRefusing(): boolean {
    return this.current?.tone === 'refusal';
  }

  say(tone: Message['tone'], text: string): void {
    this.replace({ tone, text });
  }

  warn(text: string): void {
    const others = this.warnings.filter((warning) => warning.text !== text);
    this.warnings = [...others, { text, at: this.now() }].slice(-MOST_WARNINGS);
  }

  markRead(): void {
    this.hasKeyFollowed = true;
  }

  clear(): void {
    this.replace(undefined);
    this.advice = undefined;
  }

  /** A refusal has done its job by the next key, and a warning by the first key after it could be read. */
  onKey(): void {
    if (this.current?.tone === 'refusal') this.current = undefined;
    this.markRead();
    this.warnings = this.warnings.filter(({ at }) => this.now() - at < WARNING_MS);
  }

  /** A refusal or an answer that no key has followed, as in the midst of a paste, has not been read yet. */
  private replace(message: Message | undefined): void {
    const { current } = this;
    if (current && !this.hasKeyFollowed && ['refusal', 'answer'].includes(current.tone)) {
      this.warn(current.text);
    }
    [this.current, this.hasKeyFollowed] = [message, false];
  }

  /** A notice is always shown: beside the message if both fit, and else in place of an echo or under the message. */
  lines(notice: Notice | undefined, width: number): Message[] {
    const warnings = this.warnings.map(({ text }): Message => ({ tone: 'urgent', text }));
    const { current } = this;
    if (!notice) return current ? [...warnings, current] : warnings;
    const both = current ? `${current.text}   ${notice.text}` : notice.text;
    if (both.length <= width && current?.tone !== 'refusal') {
      return [...warnings, { tone: 'urgent', text: both }];
    }
    return [
      ...warnings,
      ...(current && current.tone !== 'echo' ? [current] : []),
      { tone: 'urgent', text: notice.text },
    ];
  }
}
