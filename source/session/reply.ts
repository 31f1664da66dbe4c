import { worded, type Wording } from '../basics/phrases.js';
import { splitLines } from '../basics/text.js';
import type { Advice } from '../engine/coach.js';
import type { GameEvent } from '../engine/events.js';
import type { Choices } from '../engine/option.js';

/** What the player is told, as plain data. How it is shown is up to the front end. */
export type Reply =
  /** An `answer` is to a question about the game, and must be shown even if more commands follow at once. */
  | { readonly kind: 'message' | 'answer' | 'refusal' | 'warning'; readonly text: string }
  /** It answers no command, and may come at any time. */
  | { readonly kind: 'news'; readonly text: string }
  /** It waits for "yes" or "no". */
  | { readonly kind: 'question'; readonly text: string }
  /** The moves that were made, as they would be typed and a line each, and all that they did. */
  | { readonly kind: 'echo'; readonly text: string; readonly events: readonly GameEvent[] }
  /** An undo or a redo, as line mode tells it and as a sentence made from the move's events. */
  | { readonly kind: 'retraced'; readonly text: string; readonly sentence: string }
  /** The text is line mode's labelled lines. */
  | {
      readonly kind: 'advice';
      readonly source: 'Coach' | 'Hint';
      readonly advice: Advice;
      readonly text: string;
    }
  | { readonly kind: 'page'; readonly title: string; readonly lines: readonly string[] }
  | ListReply
  /** For the clipboard as well as the screen. */
  | { readonly kind: 'share'; readonly lines: readonly string[] }
  /** The full screen opens its screen of that name, on what `about` says. Line mode prints the lines. */
  | {
      readonly kind: 'screen';
      readonly name: string;
      readonly lines: readonly string[];
      readonly about?: Choices;
    }
  | { readonly kind: 'board' };

/** Things to read about, each with a command that opens it. */
export type ListReply = {
  readonly kind: 'list';
  readonly title: string;
  readonly lead: string;
  readonly entries: ReadonlyArray<{
    readonly label: string;
    readonly text: string;
    readonly command: string;
  }>;
};

export const listLines = ({ title, lead, entries }: ListReply): string[] => [
  `${title}:`,
  lead,
  ...entries.flatMap(({ label, text, command }) => [
    label,
    ...splitLines(text).map((line) => `  ${line}`),
    `  "${command}" opens it.`,
  ]),
];

/** With the parts of its sentences filled in. See `phrases.ts`. */
export function wordedReply(reply: Reply, wording?: Wording): Reply {
  const word = (text: string): string => worded(text, wording);
  switch (reply.kind) {
    case 'message':
    case 'answer':
    case 'refusal':
    case 'warning':
    case 'news':
    case 'question':
      return { ...reply, text: word(reply.text) };
    case 'retraced':
      return { ...reply, text: word(reply.text), sentence: word(reply.sentence) };
    case 'page':
    case 'screen':
      return { ...reply, lines: reply.lines.map(word) };
    default:
      return reply;
  }
}
