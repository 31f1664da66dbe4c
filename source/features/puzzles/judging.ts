import { upTo } from '../../basics/lists.js';
import { toGive } from '../../basics/phrases.js';
import { percent } from '../../basics/rates.js';
import { mapResult, ok, type Result, unwrap } from '../../basics/result.js';
import type { Comparison } from '../../engine/coach.js';
import type { Game } from '../../engine/game.js';
import { DRAW, isSameMove, type Move } from '../../engine/move.js';
import type { Choices } from '../../engine/option.js';
import type { Position } from '../../engine/position.js';
import type { Verdict } from '../../engine/solution.js';
import type { Call } from '../../language/command.js';
import { type Match, performAgain, positionAfter, positionOf } from '../../match/match.js';
import { moveMentioned } from '../../match/narration.js';
import { answer, refused, told, waitFor } from '../../session/results.js';
import type { CommandResult, Effect, Session, SetPuzzle } from '../../session/session.js';
import type { Adviser } from '../advice/adviser.js';
import { accept, askOrAccept, coach } from '../advice/coach.js';
import { shownMoves } from '../advice/giving-advice.js';
import { solve } from '../advice/peek.js';
import { stepOf } from '../advice/steps.js';
import { finish } from '../play/finish.js';
import { playMoves } from '../play/playing.js';
import { markFor } from '../review/review.js';
import { drawingCircle, isShuffle } from './decisions.js';
import { pendingPuzzle, whatNext, withPuzzleState } from './on-the-table.js';
import type { PuzzleBook } from './puzzle-book.js';
import { POSITIONS_FOR_JUDGING } from './puzzle-job.js';
import { nextMistake } from './retry.js';

/* The one rule for every puzzle: only a real decision, made by the player, passes or fails. */

type Judging = { readonly adviser: Adviser; readonly puzzles: PuzzleBook };

const LIMIT = { ms: Infinity, positions: POSITIONS_FOR_JUDGING };

export const provenVerdict = async (
  adviser: Adviser,
  game: Game,
  position: Position,
  signal: AbortSignal,
): Promise<Verdict> => (await adviser.verdict(game, position, signal, LIMIT)).verdict;

const PLAY_FOR_YOU = [accept, solve, finish].map(({ name }) => name);

/** Advice may be had in a puzzle, at the cost of solving it. Nothing may play the move for the player. */
export const underPuzzleRules = <S>(call: Call<S>): Call<S & Judging> => ({
  ...call,
  run(session, commands): CommandResult<S & Judging> {
    const puzzle = pendingPuzzle(session);
    if (!puzzle) return call.run(session, commands);
    if (PLAY_FOR_YOU.includes(call.name) || (call.name === askOrAccept.name && shownMoves(session))) {
      return refused(session, `A puzzle needs a move of your own. ${toGive('answer')} shows the line.`);
    }
    const result = call.run(session, commands);
    const isAdvice = commands.some(
      ({ name, group }) => name === call.name && (group === 'Advice' || name === coach.name),
    );
    if (!isAdvice || result.reply?.kind === 'refusal') return result;
    return {
      ...result,
      effect(now, services) {
        const next = missed(now, services);
        return result.effect ? { session: next, effect: result.effect } : { session: next };
      },
    };
  },
});

/** The puzzle can no longer count as solved. */
export function missed(session: Session, { puzzles }: Pick<Judging, 'puzzles'>): Session {
  const puzzle = pendingPuzzle(session);
  if (puzzle?.state === 'fresh') puzzles.noteTry(puzzle, false);
  return withPuzzleState(session, 'missed');
}

/** If a command made a decision in a puzzle, that is judged before it is played, whichever command made it. */
export function asPuzzleAnswer(
  before: Session,
  result: CommandResult<never>,
): CommandResult<Judging> | undefined {
  const puzzle = pendingPuzzle(before);
  const { match } = result.session;
  if (!puzzle || match.id !== before.match.id || pendingPuzzle(result.session) !== puzzle) return undefined;
  const { line } = match.history;
  const start = puzzle.start.history.line;
  if (line.size < start.size || line.pop(line.size - start.size).top !== start.top) {
    return told(
      { ...before, match: { ...match, history: puzzle.start.history } },
      'This is where the puzzle starts.',
    );
  }
  const known = new Set(before.match.history.line);
  const made = line
    .bottomToTop()
    .flatMap((played, index) =>
      known.has(played) ? [] : [{ ...played, before: positionAfter(match, index), index }],
    );
  const decision = made.find((step) => !isShuffle(match.game, step));
  if (decision) {
    const asked = { ...match, history: match.history.cutTo(decision.index) };
    return { session: before, effect: judge(puzzle, asked, decision.move) };
  }
  if (result.reply?.kind !== 'echo' || made.every(({ move }) => move.kind === 'draw')) return undefined;
  return {
    ...result,
    effect: (session) => told(session, 'That can be taken straight back, so it decides nothing yet.'),
  };
}

/** What is found of one move. `words` say so, as the start of a message. */
type Finding = { readonly kind: 'right' | 'wrong' | 'harmless' | 'undecided'; readonly words: string };

const judge =
  (puzzle: SetPuzzle, asked: Match, move: Move): Effect<Judging> =>
  ({ settings }, services) =>
    waitFor(
      'search',
      ({ signal }) => new Examiner(puzzle, services, settings, signal).examine(asked, move),
      (session, { kind, words }): CommandResult => {
        const play = (from: Session, text: string): CommandResult => ({
          ...playMoves({ ...from, match: { ...from.match, history: asked.history } }, [move]),
          effect: (played) => ({ session: played, reply: answer(text) }),
        });
        switch (kind) {
          case 'undecided':
            return { session, reply: answer(`${words} Try another.`) };
          case 'wrong':
            return {
              session: missed(session, services),
              reply: answer(`${words} Try again, or ask for the ${toGive('answer')}.`),
            };
          case 'harmless':
            // The state is set anew so that `asPuzzleAnswer` does not judge the move a second time.
            return play(withPuzzleState(session, puzzle.state), words);
          case 'right': {
            const lead = [words, ...creditFor(puzzle, services.puzzles)].join(' ');
            return (
              nextMistake(session, lead) ??
              play(withPuzzleState(session, 'over'), `${lead} ${whatNext(session)}`)
            );
          }
        }
      },
    );

/** Records a solved puzzle, and gives what there is to say of the player's progress. */
function creditFor(puzzle: SetPuzzle, puzzles: PuzzleBook): string[] {
  const { origin, start, state } = puzzle;
  if (origin.kind === 'retry') return [];
  if (state !== 'fresh') {
    return [
      `Only a first try without advice counts as solved${origin.kind === 'blunder' ? ', so it will come back' : ''}.`,
    ];
  }
  const { kind } = start.game;
  const before = puzzles.levelIn(kind);
  puzzles.noteTry(puzzle, true);
  const level = puzzles.levelIn(kind);
  return [level === before ? 'Solved!' : `Solved! Your level is now ${level}.`];
}

class Examiner {
  constructor(
    private readonly puzzle: SetPuzzle,
    private readonly services: Judging,
    private readonly settings: Choices,
    private readonly signal: AbortSignal,
  ) {}

  /** A good move is only harmless if it leaves the mistake to be made, unless it is the very one that was wanted. */
  async examine(asked: Match, move: Move): Promise<Result<Finding>> {
    const finding = await this.weigh(asked, move);
    if (!finding.ok) return finding;
    if (finding.value.kind === 'wrong') return ok(await this.withCause(finding.value, asked, move));
    const isWanted = move.kind !== 'draw' && this.puzzle.right.some((right) => isSameMove(right, move));
    if (finding.value.kind !== 'right' || isWanted) return finding;
    const after = unwrap(performAgain(asked, { name: 'move', moves: [move] }));
    return (await this.isTrapStillSet(after))
      ? ok({ kind: 'harmless', words: 'That does no harm, but the decision is still to be made.' })
      : finding;
  }

  private async weigh(match: Match, move: Move): Promise<Result<Finding>> {
    const [{ adviser }, { signal }] = [this.services, this];
    if (!this.puzzle.isProven) return mapResult(await adviser.compare(match, move, signal), byChances);
    const { game } = match;
    const { before, position } = stepOf(game, positionOf(match), move);
    const named = moveMentioned(game, before, move, this.settings, { isQuoted: true });
    return ok(byVerdict(await provenVerdict(adviser, game, position, signal), named));
  }

  /** The verdict stands by itself if no cause can be had. */
  private async withCause(finding: Finding, match: Match, move: Move): Promise<Finding> {
    const { services, signal } = this;
    const cause = this.puzzle.isProven
      ? await services.puzzles.causeOfLoss(match, move, signal)
      : mapResult(await services.adviser.why(match, move, signal), (lesson) => lesson.cause);
    return {
      ...finding,
      words: `${finding.words} ${cause.ok ? (cause.value ?? 'No one cause stands out.') : cause.reason}`,
    };
  }

  private async isTrapStillSet(match: Match): Promise<boolean> {
    for (const trap of this.puzzle.wrong) {
      const tempted = drawnUntilLegal(match, trap);
      const finding = tempted && (await this.weigh(tempted, trap));
      if (finding?.ok && finding.value.kind === 'wrong') return true;
    }
    return false;
  }
}

/** Any move that would earn no mark in a review is good. */
function byChances(comparison: Comparison): Finding {
  const [chance, best] = [percent(comparison.chance), percent(comparison.coachChance)];
  return markFor(comparison)
    ? { kind: 'wrong', words: `That leaves ${chance}, and the best move ${best}.` }
    : { kind: 'right', words: `Right: that keeps ${chance}.` };
}

function byVerdict(verdict: Verdict, move: string): Finding {
  switch (verdict) {
    case 'winnable':
      return { kind: 'right', words: `Right: ${move} keeps the win.` };
    case 'unwinnable':
      return { kind: 'wrong', words: `Wrong: ${move} loses.` };
    case 'unknown':
      return { kind: 'undecided', words: `The solver cannot tell whether ${move} wins.` };
  }
}

/** Nothing if the move cannot be made now, nor on the way round the deck. */
function drawnUntilLegal(match: Match, move: Move): Match | undefined {
  const { game } = match;
  const here = positionOf(match);
  const draws = [here, ...(drawingCircle(game, here) ?? [])].findIndex((each) => game.play(each, move).ok);
  return draws < 0
    ? undefined
    : unwrap(performAgain(match, { name: 'run', moves: upTo(draws).map(() => DRAW) }));
}
