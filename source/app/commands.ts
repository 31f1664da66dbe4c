import { ok } from '../basics/result.js';
import type { Adviser } from '../features/advice/adviser.js';
import { accept, askOrAccept, coach, odds } from '../features/advice/coach.js';
import { check, hint, rewind, solve } from '../features/advice/peek.js';
import { why } from '../features/advice/why.js';
import type { Archive } from '../features/archive/archive.js';
import { daily } from '../features/deals/daily.js';
import type { Dealer } from '../features/deals/dealer.js';
import { menu, newgame } from '../features/deals/newgame.js';
import { exportTo, load, save } from '../features/files/commands.js';
import { showCalendar, showStats } from '../features/history/figures.js';
import { back, replayGame, resumeGame, showHistory } from '../features/history/past-games.js';
import { share } from '../features/history/share.js';
import { collectCards } from '../features/play/collect.js';
import { correct } from '../features/play/correct.js';
import { board, describeBoard, showScore, where } from '../features/play/describe.js';
import { finish } from '../features/play/finish.js';
import { elsewhere, listMoves, move } from '../features/play/move.js';
import { is } from '../features/play/name-cards.js';
import { newcard } from '../features/play/newcard.js';
import { resign } from '../features/play/resign.js';
import { redo, restart, undo } from '../features/play/undo.js';
import { no, pause, quit, yes } from '../features/program/control.js';
import { help, showRules } from '../features/program/help.js';
import { showAnswer } from '../features/puzzles/answer.js';
import { underPuzzleRules } from '../features/puzzles/judging.js';
import { tryMove } from '../features/puzzles/practice.js';
import type { PuzzleBook } from '../features/puzzles/puzzle-book.js';
import { setPuzzle } from '../features/puzzles/puzzle.js';
import { retry } from '../features/puzzles/retry.js';
import { reviewGame } from '../features/review/commands.js';
import { showHabits } from '../features/review/habits.js';
import type { Reviewer } from '../features/review/reviewer.js';
import { bind, unbind } from '../features/settings/bind.js';
import { keyActions } from '../features/settings/key-actions.js';
import { set } from '../features/settings/set.js';
import { apply, type Call, type Commands } from '../language/command.js';
import { parseLine } from '../language/line.js';
import type { Platform } from '../services/platform.js';
import { unlessRefused } from '../session/results.js';
import type { CommandResult, Session } from '../session/session.js';

/** What the effects of all the commands need. */
export type Services = FrontEnd & {
  readonly platform: Platform;
  readonly adviser: Adviser;
  readonly dealer: Dealer;
  readonly reviewer: Reviewer;
  readonly puzzles: PuzzleBook;
  /** Nothing in piped play, which neither reads nor writes what is stored. */
  readonly archive: Archive | undefined;
};

export type FrontEnd = {
  /** Whether wins are played out move by move, rather than all at once. */
  readonly isAnimated: boolean;
  /** Whether it has screens that read the history and the review for themselves. */
  readonly hasScreens: boolean;
};

/** The help and the manual keep this order within each group. */
export const COMMANDS: Commands<Services> = [
  move,
  newcard,
  elsewhere,
  collectCards,
  undo,
  redo,
  coach,
  accept,
  askOrAccept,
  odds,
  why,
  hint,
  check,
  rewind,
  solve,
  finish,
  listMoves,
  restart,
  newgame,
  is,
  correct,
  daily,
  showCalendar,
  share,
  reviewGame,
  showHabits,
  tryMove,
  retry,
  setPuzzle,
  showAnswer,
  showHistory,
  replayGame,
  resumeGame,
  back,
  resign,
  menu,
  set,
  bind,
  unbind,
  pause,
  save,
  load,
  exportTo,
  describeBoard,
  where,
  board,
  showScore,
  showStats,
  yes,
  no,
  showRules,
  help,
  quit,
];

/** What comes of a typed line or a call. It changes nothing. */
export function respond(session: Session, input: string | Call<Services>): CommandResult<Services> {
  const call = typeof input === 'string' ? parseLine(input, session, COMMANDS) : ok(input);
  return unlessRefused(session, call, (found) =>
    found ? apply(session, underPuzzleRules(found), COMMANDS) : { session },
  );
}

export const KEY_ACTIONS = keyActions(COMMANDS);
