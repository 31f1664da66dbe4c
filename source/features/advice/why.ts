import { itemAt } from '../../basics/lists.js';
import { inLinesOrOnScreen, toType, worded } from '../../basics/phrases.js';
import { percent } from '../../basics/rates.js';
import { mapResult, ok, refuse, type Result } from '../../basics/result.js';
import { DRAW, isSameMove, type Move } from '../../engine/move.js';
import { command, type Typed } from '../../language/command.js';
import { splitCommand } from '../../language/line.js';
import { wordsOf } from '../../language/words.js';
import { drawWord } from '../../match/game-parts.js';
import { positionOf } from '../../match/match.js';
import { moveMentioned } from '../../match/narration.js';
import { answer, unlessRefused, waitFor } from '../../session/results.js';
import { type Effect, type Session, withHelp } from '../../session/session.js';
import { move } from '../play/move.js';
import { newcard } from '../play/newcard.js';
import { completeMove, type MoveRequest, parseBareMove, parseMove } from '../play/parse-move.js';
import { whileInPlay } from '../play/playing.js';
import { movesMeant } from '../play/resolve-move.js';
import type { Adviser } from './adviser.js';
import { showCoachAdvice } from './coach.js';
import { knownAdvice } from './giving-advice.js';
import { betterIs, type Lesson, movesWasted } from './lesson.js';

export const why = command({
  name: 'why',
  group: 'Advice',
  summary: "Compare a move with the coach's",
  details: [`${toType('why 5h')} or ${toType('why d')} plays nothing.`],
  takes: { usage: 'MOVE', parse: parseQuestioned, complete: completeMove },
  run: whileInPlay((session, request) => {
    if (!request) return showCoachAdvice(session);
    const { match } = session;
    const moves: Result<Move[]> =
      request === 'draw'
        ? mapResult(match.game.play(positionOf(match), DRAW), () => [DRAW])
        : movesMeant(session, request);
    return unlessRefused(session, moves, (meant) => ({ session, effect: compare(itemAt(meant, 0)) }));
  }),
});

/** "why 3h 4s", "why not move 3h to 4s?" or "why d". With no move, it asks for the coach's own. */
function parseQuestioned({
  words: asked,
  session,
  commands,
}: Typed): Result<MoveRequest | 'draw' | undefined> {
  const { command: named, text } = splitCommand(asked.join(' ').replace(/^not\b|\?$/g, ''), commands);
  const words = wordsOf(text);
  if (named === newcard || words.join(' ') === drawWord(session.match.game)) return ok('draw');
  if (named === move) return parseMove(words, 'default', session.games);
  if (!named && words.length === 0) return ok(undefined);
  return (
    (named ? undefined : parseBareMove(words, session)) ??
    refuse(`why takes a move: ${toType('why 3h 4s')}, or ${toType('why d')}.`)
  );
}

const compare =
  (questioned: Move): Effect<{ readonly adviser: Adviser }> =>
  (asking, { adviser }) =>
    waitFor(
      'advice',
      ({ signal }) => adviser.why(asking.match, questioned, signal, knownAdvice(asking)?.plan),
      (session, lesson) => ({
        session: withHelp(session, 'coach'),
        reply: answer(describeLesson(asking, questioned, lesson)),
      }),
    );

/** With nothing hidden the chances say little, so the screen gives only the words. */
function describeLesson({ match, settings }: Session, questioned: Move, lesson: Lesson): string {
  const textOf = (move: Move): string => moveMentioned(match.game, positionOf(match), move, settings);
  const chances = `${chancesOf(questioned, lesson, textOf)}\n`;
  const lead = match.game.hidesCards
    ? chances + inLinesOrOnScreen('Because: ', '')
    : inLinesOrOnScreen(`${worded(chances)}Because: `, '');
  return lead + lessonInWords(questioned, lesson, textOf);
}

function chancesOf(questioned: Move, lesson: Lesson, textOf: (move: Move) => string): string {
  const {
    chance,
    coachChance,
    isClear,
    because,
    line: [own],
  } = lesson;
  const lead = `Chance: ${percent(chance)} after ${textOf(questioned)}`;
  if (!own) return `${lead}, and the coach has no move.`;
  if (isSameMove(own, questioned)) return `${lead}, which is the coach's own move.`;
  const both = `${lead}, against ${percent(coachChance)} after the coach's ${textOf(own)}`;
  if (isClear || because !== '') return `${both}.`;
  return percent(chance) === percent(coachChance)
    ? `${both}.\nThe two are level.`
    : `${both}, which is too close to call.`;
}

/** What the move costs, and then what the coach's does. */
function lessonInWords(questioned: Move, lesson: Lesson, textOf: (move: Move) => string): string {
  const {
    because,
    reason,
    isClear,
    line: [own],
  } = lesson;
  if (!own) return because || reason;
  if (isSameMove(own, questioned)) return reason;
  if (isClear || movesWasted(lesson) > 0) return `${because} ${betterIs(own, textOf(own), reason)}`;
  return `${because || 'No fault stands out.'} The coach prefers ${textOf(own)}. ${reason}`;
}
