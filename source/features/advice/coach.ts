import { toGive } from '../../basics/phrases.js';
import { percent } from '../../basics/rates.js';
import { ok, type Result } from '../../basics/result.js';
import type { Advice } from '../../engine/coach.js';
import { chosen } from '../../engine/option.js';
import { command } from '../../language/command.js';
import { answer, refused, waitFor } from '../../session/results.js';
import { type CommandResult, type Session, type TaskKind, withHelp } from '../../session/session.js';
import { playMoves, whileInPlay } from '../play/playing.js';
import { HINTS, PEEK } from '../settings/options.js';
import type { Adviser } from './adviser.js';
import { keepingTo, knownAdvice, showAdvice, shownMoves } from './giving-advice.js';
import { showHint } from './peek.js';

type Coaching = { readonly adviser: Adviser };

const SEES_AS_YOU = 'The coach sees only what you have seen.';

export const coach = command({
  name: 'coach',
  synonyms: ['advice', 'tip', 'suggest'],
  group: 'First steps',
  summary: 'Show a good move, its reason and your chance',
  details: [SEES_AS_YOU],
  run: whileInPlay(showCoachAdvice),
});

export const accept = command({
  name: 'accept',
  group: 'Advice',
  summary: 'Play the advice',
  details: ['A run of draws is one piece of advice, and one step of undo.'],
  run: whileInPlay((asking): CommandResult<Coaching> => {
    const shown = shownMoves(asking);
    if (shown) return playMoves(asking, shown);
    // As a search, since a move that was asked for must not be dropped for a later line.
    return withAdvice(asking, 'search', (session, advice) =>
      advice.moves.length > 0
        ? playMoves(following(session, advice), advice.moves)
        : refused(session, `There is no advice to play. ${advice.reason}`),
    );
  }),
});

export const askOrAccept = command({
  name: '!',
  group: 'Advice',
  summary: 'Ask for advice; again, play it',
  details: [`${toGive('set hints peek')} makes it ask for a hint instead of the coach.`],
  key: { name: 'advice', keys: ['!'], help: 'Ask for advice; again, play it', line: ['advice', 2] },
  run: whileInPlay((session): CommandResult<Coaching> => {
    const shown = shownMoves(session);
    if (shown) return playMoves(session, shown);
    return chosen(session.settings, HINTS) === PEEK ? showHint(session) : showCoachAdvice(session);
  }),
});

export const odds = command({
  name: 'odds',
  group: 'Advice',
  summary: 'Show your chance of winning',
  details: [SEES_AS_YOU, `${toGive('set odds on')} keeps it in the header.`],
  run: whileInPlay((asking) =>
    withAdvice(asking, 'advice', (session, { chance }) => ({
      session: withHelp(session, 'coach'),
      reply: answer(`Chance: ${percent(chance)}`),
    })),
  ),
});

export function showCoachAdvice(asking: Session): CommandResult<Coaching> {
  return withAdvice(asking, 'advice', (session, advice) =>
    showAdvice(following(session, advice), 'Coach', advice),
  );
}

function following(session: Session, advice: Advice): Session {
  const coached = withHelp(session, 'coach');
  return advice.isWin ? keepingTo(coached, advice.plan) : coached;
}

export const adviceFor = async (session: Session, adviser: Adviser): Promise<Result<Advice>> => {
  const known = knownAdvice(session);
  return known ? ok(known) : adviser.advice(session.match);
};

function withAdvice(
  session: Session,
  kind: TaskKind,
  then: (session: Session, advice: Advice) => CommandResult,
): CommandResult<Coaching> {
  return { session, effect: (_, { adviser }) => waitFor(kind, () => adviceFor(session, adviser), then) };
}
