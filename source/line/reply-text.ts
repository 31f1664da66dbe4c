import { splitLines } from '../basics/text.js';
import { gameUnder, ruleSettings } from '../engine/settings.js';
import { reviewLines } from '../features/review/review-text.js';
import { describeSettings, settingsIn } from '../features/settings/options.js';
import { gameTitle } from '../match/names.js';
import { autoplayNote } from '../match/narration.js';
import { commandsHelp } from '../session/help.js';
import type { Reply } from '../session/outcome.js';
import type { Session } from '../session/session.js';

const GAMES_LISTED = 20;

/** `typed` is the line being answered: an echo that only repeats it is left out. */
export function replyLines(reply: Reply, typed: string, session: Session): string[] {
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
    case 'review':
      return reviewLines(reply.reviewing.review, session.settings);
    case 'history':
      return ['History:', ...reply.list.lines(reply.filter, GAMES_LISTED)];
    case 'calendar':
      return reply.calendar.lines();
    case 'share':
      return [...reply.lines];
    case 'help':
      return ['Commands:', ...commandsHelp(session.match)];
    case 'settings':
      return ['Settings:', ...describeSettings(settingsIn(session), session.settings)];
    case 'paused':
      return ['Paused: the clock stands still until your next line.'];
    case 'menu':
      return menuLines(session);
    case 'board':
      return [];
    default:
      return [reply.text];
  }
}

function menuLines(session: Session): string[] {
  const { games, settings } = session;
  return games.flatMap((kind) => {
    const own = settingsIn(session).filter(({ key }) => ruleSettings(kind).some((rule) => rule.key === key));
    return [
      `Type "newgame ${kind.name}" for ${gameTitle(gameUnder(kind, settings))}. ${kind.summary}`,
      ...describeSettings(own, settings).map((line) => `set ${line}`),
    ];
  });
}
