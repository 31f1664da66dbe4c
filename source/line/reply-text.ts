import { splitLines } from '../basics/text.js';
import { autoplayNote } from '../match/narration.js';
import type { Reply } from '../session/reply.js';

/** `typed` is the line being answered: an echo that only repeats it is left out. */
export function replyLines(reply: Reply, typed: string): string[] {
  switch (reply.kind) {
    case 'echo':
      return [
        ...(reply.text === typed.trim().toLowerCase()
          ? []
          : splitLines(reply.text).map((command) => `Played: ${command}`)),
        ...autoplayNote(reply.events),
      ];
    case 'page':
      return [`${reply.title}:`, ...reply.lines];
    case 'share':
    case 'screen':
      return [...reply.lines];
    case 'board':
      return [];
    case 'message':
    case 'answer':
    case 'refusal':
    case 'warning':
    case 'question':
    case 'retraced':
    case 'advice':
      return [reply.text];
  }
}
