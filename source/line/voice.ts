import { splitLines } from '../basics/text.js';
import type { Match } from '../match/match.js';
import { autoplayNote } from '../match/narration.js';
import { listLines, type Reply } from '../session/reply.js';
import type { Session } from '../session/session.js';
import { boardLines } from './board-text.js';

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
    case 'list':
      return listLines(reply);
    case 'share':
    case 'screen':
      return [...reply.lines];
    case 'board':
      return [];
    default:
      return [reply.text];
  }
}

/** How line mode tells things: as boards and labelled lines, or in words. */
export type Voice = {
  /** The whole position, as at a new deal. */
  position(match: Match): string[];
  /** What to show of a position that a command has changed, given what the replies say themselves. */
  change(match: Match, replies: readonly Reply[]): string[];
  /** `typed` is the line being answered. */
  reply(reply: Reply, typed: string, session: Session): string[];
  /** What a typed line means in this voice. */
  hear(line: string): string;
};

export const PLAIN_VOICE: Voice = {
  position: boardLines,
  change: boardLines,
  reply: replyLines,
  hear: (line) => line,
};
