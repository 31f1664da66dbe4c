import type { Store } from '../app/store.js';
import { COMMAND_LIMIT } from '../basics/limits.js';
import { printable, withoutInvisibles } from '../basics/text.js';
import { isOn } from '../engine/option.js';
import { SPOKEN } from '../features/settings/options.js';
import { tidied } from '../language/words.js';
import { isOver, type Match, positionOf } from '../match/match.js';
import { copyingSequence, type Output } from '../services/platform.js';
import type { Reply } from '../session/reply.js';
import { headingLines, noticeLines } from './board-text.js';
import { SPOKEN_VOICE } from './spoken.js';
import { PLAIN_VOICE } from './voice.js';

const PROMPT = '> ';
const LONGEST_ECHO = 60;

export type LineStreams = {
  readonly lines: AsyncIterable<string>;
  /** Piped commands are echoed, and their refusals go to `errors`. */
  readonly isPiped: boolean;
  readonly out: Output;
  readonly errors: Output;
};

/** Plays until the input ends or says quit. Gives whether a piped command was refused. */
export async function playByLines(
  store: Store,
  { lines, isPiped, out, errors }: LineStreams,
): Promise<boolean> {
  const voice = isOn(store.session.settings, SPOKEN) ? SPOKEN_VOICE : PLAIN_VOICE;
  const replies: Reply[] = [];
  let hasQuit = false;
  let wasRefused = false;
  let shown: Match | undefined;
  let lineNumber = 0;

  const answer = async (typed: string, echo: readonly string[]): Promise<void> => {
    const { session } = store;
    const { match } = session;
    const pending = replies.splice(0);
    for (const reply of pending) {
      if (reply.kind === 'share' && out.isTerminal) await out.write(copyingSequence(reply.lines.join('\n')));
    }
    const isNewMatch = match.id !== shown?.id || pending.some(({ kind }) => kind === 'board');
    const isChanged = isNewMatch || !shown || positionOf(match) !== positionOf(shown);
    const hasNews = isChanged || isOver(match) !== (shown && isOver(shown));
    const refusals = pending.filter((reply) => isPiped && reply.kind === 'refusal');
    const text = [
      ...echo,
      ...(isNewMatch ? headingLines(match) : []),
      ...(isNewMatch ? voice.position(match) : isChanged ? voice.change(match, pending) : []),
      ...pending
        .filter((reply) => !refusals.includes(reply))
        .flatMap((reply) => voice.reply(reply, typed, session)),
      ...(hasNews ? [...noticeLines(match), ''] : []),
    ];
    shown = match;
    await out.write(text.map((line) => `${line}\n`).join('') + (isPiped || hasQuit ? '' : PROMPT));
    for (const reply of refusals) {
      await errors.write(`line ${lineNumber}: ${voice.reply(reply, typed, session).join(' ')}\n`);
    }
    wasRefused ||= refusals.length > 0;
    store.thinkAhead();
  };

  store.listen({
    isAnimated: false,
    hasScreens: false,
    isLive: !isPiped,
    reply: (reply) =>
      reply.kind === 'news' ? void out.write(`\n${reply.text}\n${PROMPT}`) : replies.push(reply),
    change: () => undefined,
    quit: () => (hasQuit = true),
  });
  await answer('', isPiped ? [] : ['Type "help" for the commands.']);
  for await (const line of lines) {
    lineNumber++;
    store.type(voice.hear(line));
    await store.settled();
    await answer(withoutInvisibles(line), isPiped ? echoOf(line) : []);
    if (hasQuit) return wasRefused;
  }
  store.close();
  if (!isPiped) await out.write('\n');
  return wasRefused;
}

function echoOf(line: string): string[] {
  const text = line.length > COMMAND_LIMIT.most ? `${line.slice(0, LONGEST_ECHO)}...` : tidied(line);
  return text === '' ? [] : [PROMPT + printable(text)];
}
