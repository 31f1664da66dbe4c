import { capitalised } from '../basics/text.js';
import { adviceSentence } from '../features/advice/giving-advice.js';
import { positionOf } from '../match/match.js';
import { narrate } from '../match/narration.js';
import type { Reply } from '../session/reply.js';
import { withSuitSymbols } from './looks/wording.js';
import { SCREENS } from './named-screens.js';
import { showList } from './screens/list.js';
import { question } from './screens/question.js';
import { showPages } from './screens/reader.js';
import type { State, Update } from './state/state.js';
import { close, inOrder, markRead, open, request, say, unchanged, warn } from './state/updates.js';

/** How each kind of reply is shown. */
export function showReply(reply: Reply, { session: { match }, look: { glyphs }, typedAt }: State): Update {
  switch (reply.kind) {
    case 'echo':
      return say(withSuitSymbols(narrate(reply.events, positionOf(match)), glyphs), 'echo');
    case 'retraced':
      return say(reply.sentence);
    case 'advice':
      return inOrder(
        say(withSuitSymbols(adviceSentence(match, reply.source, reply.advice), glyphs), 'answer'),
        (state) => ({
          ...state,
          advice: reply,
          message: state.message && { ...state.message, isAdvice: true },
        }),
        // A second press of the key may be waiting to play it, and then it must not stay on as a warning.
        typedAt === undefined ? markRead : unchanged,
      );
    case 'answer':
    case 'refusal':
      return say(reply.text, reply.kind);
    case 'message':
    case 'news':
      return say(reply.text);
    case 'warning':
      return warn(reply.text);
    case 'page':
      return showPages([reply]);
    case 'list':
      return showList(reply);
    case 'screen':
      return (
        SCREENS[reply.name]?.(reply.about ?? {}) ??
        showPages([{ title: capitalised(reply.name), lines: reply.lines }])
      );
    case 'question':
      return open(question, { text: reply.text });
    case 'share':
      return inOrder(
        request({ kind: 'copy', text: reply.lines.join('\n') }),
        say('Copied, if your terminal allows it.'),
        showPages([{ title: 'Share', lines: reply.lines }]),
      );
    case 'board':
      return close;
  }
}
