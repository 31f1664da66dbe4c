import { worded } from '../basics/phrases.js';
import { Card, UNKNOWN_CARD } from '../cards/card.js';
import { cardInWords, parseCard } from '../cards/notation.js';
import { describeFreeCards, describePosition } from '../features/play/describe.js';
import { wordsOf } from '../language/words.js';
import { isWon, type Match, positionOf } from '../match/match.js';
import { narrateInFull, respellCards } from '../match/narration.js';
import { standingLines } from './board-text.js';
import { replyLines, type Voice } from './voice.js';

/** Commands are spelled out too, and can be typed back as they are heard. */
const COMMAND = /\bmove (\w+)(?: to (\w+))?/g;

function spellCommand(command: string, source: string, target: string | undefined): string {
  const [card, onto] = [parseCard(source), parseCard(target ?? '')];
  return card
    ? `move ${cardInWords(card)}${target ? ` to ${onto ? cardInWords(onto) : target}` : ''}`
    : command;
}

const spell = (text: string): string =>
  respellCards(text, (card) => `\0${cardInWords(card)}`)
    .replaceAll(UNKNOWN_CARD, `\0${cardInWords(Card.unknown())}`)
    .replace(/(^|[.:] )\0(.)/gm, (_, lead: string, letter: string) => lead + letter.toUpperCase())
    .replaceAll('\0', '')
    .replace(COMMAND, spellCommand);

const describeAll = (match: Match): string[] => [
  ...describePosition(match).map((line) => worded(line)),
  ...standingLines(match),
];

/** For screen readers: no grid, and after a move only what changed. */
export const SPOKEN_VOICE: Voice = {
  position: describeAll,
  // A single move, made or taken back, tells its own story. After anything larger the position is told afresh.
  change: (match, replies) =>
    isWon(match) ||
    replies.some(
      (reply) => reply.kind === 'echo' || (reply.kind === 'retraced' && reply.sentence !== reply.text),
    )
      ? []
      : describeAll(match),
  reply(reply, typed, session) {
    if (reply.kind === 'echo') {
      const free = reply.events.some(({ kind }) => kind === 'moved' || kind === 'removed')
        ? describeFreeCards(session.match)
        : [];
      return [
        spell(narrateInFull(reply.events, positionOf(session.match))),
        ...free.map((line) => worded(line)),
      ];
    }
    if (reply.kind === 'retraced') return [spell(reply.sentence)];
    const lines = replyLines(reply, typed);
    // These hold file names, or examples of what to type.
    return reply.kind === 'share' ||
      (reply.kind === 'screen' && reply.name !== 'review') ||
      (reply.kind === 'message' && !lines.join().includes('"move '))
      ? lines
      : lines.map(spell);
  },
  hear: (line) => (/^pile \w+$/.test(wordsOf(line).join(' ')) ? `describe ${wordsOf(line)[1]}` : line),
};
