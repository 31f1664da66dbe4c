import { adviceSentence } from '../session/coaching.js';
import { positionOf } from '../match/match.js';
import { narrate } from '../match/narration.js';
import type { Reply } from '../session/outcome.js';
import { withSuitSymbols } from './looks/wording.js';
import { showCalendar } from './screens/calendar.js';
import { showHelp } from './screens/help.js';
import { showHistory } from './screens/history.js';
import { showMenu } from './screens/menu.js';
import { question } from './screens/question.js';
import { showPages } from './screens/reader.js';
import { showReview } from './screens/review/review.js';
import { settings } from './screens/settings.js';
import { pause } from './screens/waiting.js';
import type { State, Update } from './state/state.js';
import { close, inOrder, markRead, open, request, say, unchanged, warn } from './state/updates.js';

/** How each kind of reply is shown. */
export function showReply(reply: Reply, { session: { match }, look: { glyphs }, typedAt }: State): Update {
  switch (reply.kind) {
    case 'echo':
      return say(withSuitSymbols(narrate(reply.events, positionOf(match)), glyphs), 'echo');
    case 'retraced':
      return say(withSuitSymbols(reply.sentence, glyphs));
    case 'advice':
      return inOrder(
        say(withSuitSymbols(adviceSentence(match, reply.source, reply.advice), glyphs), 'answer'),
        (state) => ({ ...state, advice: reply }),
        // A second press of the key may be waiting to play it, and then it must not stay on as a warning.
        typedAt === undefined ? markRead : unchanged,
      );
    case 'answer':
    case 'refusal':
      return say(reply.text, reply.kind);
    case 'message':
      return say(reply.text);
    case 'warning':
      return warn(reply.text);
    case 'page':
      return showPages([reply]);
    case 'help':
      return showHelp;
    case 'review':
      return showReview(reply.reviewing.review, reply.reviewing.isDone);
    case 'history':
      return showHistory(reply.list, reply.filter);
    case 'calendar':
      return showCalendar(reply.calendar);
    case 'question':
      return open(question, { text: reply.text });
    case 'share':
      return inOrder(
        request({ kind: 'copy', text: reply.lines.join('\n') }),
        say('Copied, if your terminal allows it.'),
        showPages([{ title: 'Share', lines: reply.lines }]),
      );
    case 'menu':
      return showMenu;
    case 'settings':
      return open(settings, { row: 0 });
    case 'paused':
      return open(pause, {});
    case 'board':
      return close;
  }
}
