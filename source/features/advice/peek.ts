import { toGive } from '../../basics/phrases.js';
import { ok, refuse, unwrap } from '../../basics/result.js';
import { counted } from '../../basics/text.js';
import { hasUnknownCards } from '../../engine/knowledge.js';
import type { Solution } from '../../engine/solution.js';
import { command } from '../../language/command.js';
import { perform, positionOf } from '../../match/match.js';
import { playedMove } from '../../match/narration.js';
import { adviceFromWin } from '../../search/solver-coach.js';
import { answer, refused, told, waitFor } from '../../session/results.js';
import { type CommandResult, type Session, type TaskKind, withHelp } from '../../session/session.js';
import { withProgress } from '../../session/trail.js';
import { type Animating, playOut } from '../play/finish.js';
import { whileInPlay } from '../play/playing.js';
import type { Adviser } from './adviser.js';
import { keepingTo, knownWin, showAdvice } from './giving-advice.js';
import type { TurningPoint } from './turning-point.js';

/* The commands that ask the solver, which sees every card. */

type Solving = { readonly adviser: Adviser };
type Found = Pick<Solution, 'verdict' | 'moves'>;

const SEES_ALL = 'The solver sees the face-down cards.';
const NEEDS_EVERY_CARD = `The solver needs every card, and some are unknown. Ask the ${toGive('coach')}, who does not.`;
const UNWINNABLE = `This position is unwinnable. ${toGive('rewind')} looks back for one that can be won.`;
const UNDECIDED = 'Whether this position can be won is unknown: the search reached its limit.';

export const hint = command({
  name: 'hint',
  group: 'Advice',
  summary: 'Peek, and show the next move of a win',
  details: [SEES_ALL],
  run: whileInPlay(showHint),
});

export const check = command({
  name: 'check',
  group: 'Advice',
  summary: 'Say whether the game can still be won',
  details: [SEES_ALL],
  run: whileInPlay((asking) =>
    askSolver(asking, 'advice', 'verdict', (session, { verdict }) => ({
      session,
      reply: answer(`Check: ${verdict}`),
    })),
  ),
});

export const solve = command({
  name: 'solve',
  group: 'Advice',
  summary: 'Let the solver play the win',
  details: [SEES_ALL, 'Such a win does not count as yours.'],
  run: whileInPlay((asking) =>
    askSolver(asking, 'search', 'shortWin', (session, found): CommandResult<Animating> =>
      found.verdict === 'winnable'
        ? {
            session: withHelp(keepingTo(session, found.moves), 'solve'),
            effect: playOut('solve', found.moves),
          }
        : refused(session, whyNoWin(found)),
    ),
  ),
});

export const rewind = command({
  name: 'rewind',
  group: 'Advice',
  summary: 'Go back to before the move that lost',
  details: [SEES_ALL],
  run: whileInPlay((session): CommandResult<Solving> => {
    const { match } = session;
    if (hasUnknownCards(positionOf(match))) return refused(session, NEEDS_EVERY_CARD);
    if (knownWin(session)) return rewindTo(session, { moves: match.history.line.size, verdict: 'winnable' });
    return {
      session,
      effect: (_, { adviser }) =>
        waitFor('search', ({ signal }) => adviser.findTurningPoint(match, signal), rewindTo),
    };
  }),
});

export function showHint(asking: Session): CommandResult<Solving> {
  return askSolver(asking, 'advice', 'shortWin', (session, found): CommandResult => {
    if (found.verdict !== 'winnable') return { session, reply: answer(whyNoWin(found)) };
    const { match } = session;
    return showAdvice(
      keepingTo(session, found.moves),
      'Hint',
      adviceFromWin(match.game, positionOf(match), found.moves),
    );
  });
}

const whyNoWin = ({ verdict }: Found): string => (verdict === 'unknown' ? UNDECIDED : UNWINNABLE);

/** It answers at once from the win that hints are following, and else waits for a search. */
function askSolver<S>(
  asking: Session,
  kind: TaskKind,
  search: 'verdict' | 'shortWin',
  then: (session: Session, found: Found) => CommandResult<S>,
): CommandResult<Solving & S> {
  const { match } = asking;
  if (hasUnknownCards(positionOf(match))) return refused(asking, NEEDS_EVERY_CARD);
  const peek = (session: Session, found: Found): CommandResult<S> => then(withHelp(session, 'peek'), found);
  const moves = knownWin(asking);
  if (moves) return peek(asking, { verdict: 'winnable', moves });
  return {
    session: asking,
    effect: (_, { adviser }) =>
      waitFor(
        kind,
        async ({ signal }) => {
          const found = await adviser[search](match.game, positionOf(match), signal);
          return found.failure ? refuse(found.failure) : ok<Found>(found);
        },
        peek,
      ),
  };
}

function rewindTo(asking: Session, { moves, verdict }: TurningPoint): CommandResult {
  const session = withHelp(asking, 'peek');
  const { match } = session;
  if (verdict === 'unwinnable') {
    return told(session, `This deal was unwinnable from the start. ${toGive('newgame')} deals another.`);
  }
  const count = match.history.line.size - moves;
  if (count === 0) {
    const state =
      verdict === 'winnable' ? 'is still winnable' : 'is not proven lost, as the search reached its limit';
    return told(session, `This position ${state}: there is nothing to rewind.`);
  }
  const culprit = playedMove(match, moves, session.settings);
  const blame =
    verdict === 'winnable' ? 'lost the game' : 'may have lost the game: the position before it is undecided';
  return told(
    withProgress(session, unwrap(perform(match, { name: 'rewind', count }))),
    `Went back ${counted(count, 'move')}. Move ${moves + 1}, ${culprit}, ${blame}.`,
  );
}
