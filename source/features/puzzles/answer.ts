import { itemAt } from '../../basics/lists.js';
import { toGive } from '../../basics/phrases.js';
import { andThen, ok, refuse, type Result, unwrap } from '../../basics/result.js';
import { counted } from '../../basics/text.js';
import type { Move } from '../../engine/move.js';
import { command } from '../../language/command.js';
import { type Match, performAgain, positionOf } from '../../match/match.js';
import { moveMentioned } from '../../match/narration.js';
import { firstPiece } from '../../search/solver-coach.js';
import { answer, refused, waitFor, withServices } from '../../session/results.js';
import type { CommandResult, Session, SetPuzzle } from '../../session/session.js';
import type { Adviser } from '../advice/adviser.js';
import { withHistory } from '../play/playing.js';
import { missed } from './judging.js';
import { whatNext, withPuzzleState } from './on-the-table.js';
import type { PuzzleBook } from './puzzle-book.js';

/** So many steps of the line are spelled out. */
const STEPS_TOLD = 5;

export const showAnswer = command({
  name: 'answer',
  synonyms: ['solution', 'line', 'see the line', 'see the answer'],
  group: 'Learning',
  summary: "Show the puzzle's line",
  details: [
    `It goes back to the start of the puzzle, and ${toGive('redo')} plays the line a step at a time.`,
  ],
  run: withServices(
    (session, _: undefined, services: { readonly adviser: Adviser; readonly puzzles: PuzzleBook }) => {
      const puzzle = session.practice?.puzzle;
      if (!puzzle) return refused(session, `There is no puzzle on the table. ${toGive('puzzle')} sets one.`);
      return waitFor(
        'search',
        ({ signal }) => findLine(puzzle, services.adviser, signal),
        (now, line) => showLine(withPuzzleState(missed(now, services), 'over'), puzzle.start, line),
      );
    },
  ),
});

async function findLine(
  { start, isProven, right }: SetPuzzle,
  adviser: Adviser,
  signal: AbortSignal,
): Promise<Result<readonly Move[]>> {
  if (!isProven) {
    return andThen(await adviser.advice(start), ({ plan, reason }) =>
      plan.length > 0 ? ok(plan) : refuse(reason),
    );
  }
  const first = right.slice(0, 1);
  const after = positionOf(unwrap(performAgain(start, { name: 'run', moves: first })));
  const { verdict, moves, failure } = await adviser.shortWin(start.game, after, signal);
  return verdict === 'winnable'
    ? ok([...first, ...moves])
    : refuse(failure ?? 'The search for the line reached its limit.');
}

/** The line is played and taken back, so that `redo` steps through it. */
function showLine(session: Session, start: Match, line: readonly Move[]): CommandResult {
  const { game } = start;
  const steps: string[] = [];
  let match = start;
  for (let rest = line; rest.length > 0;) {
    const moves = firstPiece(rest);
    steps.push(
      moves.length > 1
        ? counted(moves.length, 'draw')
        : moveMentioned(game, positionOf(match), itemAt(moves, 0), session.settings, { isQuoted: true }),
    );
    match = unwrap(performAgain(match, { name: moves.length > 1 ? 'run' : 'move', moves }));
    rest = rest.slice(moves.length);
  }
  const then = steps.slice(1, STEPS_TOLD).join(', ') + (steps.length > STEPS_TOLD ? ', and so on' : '');
  const sentences = [
    `The answer is ${steps[0]}.`,
    game.explainLine(positionOf(start), line),
    ...(then ? [`Then ${then}.`] : []),
    `${toGive('redo')} plays it a step at a time.`,
    whatNext(session),
  ];
  return {
    session: withHistory(session, match.history.undo(steps.length)),
    reply: answer(sentences.join(' ')),
  };
}
