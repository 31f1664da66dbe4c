import { toGive, toType } from '../../basics/phrases.js';
import { ok, refuse, type Result } from '../../basics/result.js';
import type { GameKind } from '../../engine/game.js';
import { type Level, LEVELS } from '../../engine/level.js';
import { parseWholeNumber, refuseValue } from '../../engine/option.js';
import { unknownGame } from '../../engine/settings.js';
import { wordsWithNumberSign } from '../../language/arguments.js';
import { command } from '../../language/command.js';
import { isUnderWay, type Match, newMatch, positionOf } from '../../match/match.js';
import { matchName } from '../../match/names.js';
import { allShelves, matchesOn } from '../../match/shelves.js';
import { told, unlessRefused, waitFor, withServices } from '../../session/results.js';
import type { CommandResult, Session, SetPuzzle, Task, TaskHost } from '../../session/session.js';
import { withoutPractice } from '../../session/trail.js';
import type { Adviser } from '../advice/adviser.js';
import { stepOf } from '../advice/steps.js';
import { startFingerprint } from '../records/result-line.js';
import type { PastBlunder, Reviewer } from '../review/reviewer.js';
import { isShuffle } from './decisions.js';
import { LAST_PUZZLE } from './finder.js';
import { provenVerdict } from './judging.js';
import { puzzleTitle, withPuzzle, withPuzzleState } from './on-the-table.js';
import { practiceMatch } from './practice.js';
import { blunderSet, isDue, progressIn } from './progress.js';
import type { PuzzleBook } from './puzzle-book.js';
import type { NumberedPuzzle } from './puzzle-job.js';

type Wanted = { readonly kind?: GameKind; readonly number?: number; readonly level?: Level };

type Puzzling = {
  readonly puzzles: PuzzleBook;
  readonly adviser: Adviser;
  readonly reviewer: Reviewer;
};

export const setPuzzle = command({
  name: 'puzzle',
  synonyms: ['puzzles', 'next puzzle', 'new puzzle', 'another puzzle'],
  group: 'Learning',
  summary: 'Find the one move that wins',
  details: [
    `${toGive('puzzle')} follows your level, and brings back your own blunders until you solve them.`,
    `${toType('puzzle 17')} and ${toType('puzzle freecell 17')} are the same for everyone. ${toType('puzzle hard')} picks the level.`,
    'A move that can be taken straight back neither passes nor fails.',
    `${toGive('answer')} shows the line, and ${toGive('back')} returns to your game.`,
  ],
  takes: {
    usage: '[GAME] [N]',
    parse: (typed) => parseWanted(wordsWithNumberSign(typed), typed.session.games),
    complete: ({ words, session }) =>
      [...session.games.map(({ name }) => name), ...LEVELS].filter((word) => !words.includes(word)),
  },
  run: withServices((session, wanted: Wanted, services: Puzzling) => {
    const { puzzles } = services;
    const { kind = usualKind(session), number, level } = wanted;
    const blunder = number === undefined && !level ? dueBlunder(session, wanted, services) : undefined;
    if (blunder) return setBlunder(blunder, kind, services);
    const find = ({
      signal,
      onProgress,
    }: Pick<TaskHost, 'signal' | 'onProgress'>): Promise<Result<NumberedPuzzle>> => {
      onProgress('Looking for a puzzle');
      return number === undefined
        ? puzzles.next(kind, level, signal)
        : puzzles.numbered(kind, number, signal);
    };
    return waitFor(
      'deal',
      async (host) => ok(await find(host)),
      (now, found) => unlessRefused(now, found, (puzzle) => setNumbered(now, puzzle, puzzles)),
    );
  }),
});

export const parsePuzzleNumber = (text: string): number | undefined =>
  parseWholeNumber(text.replace(/^#/, ''), 1, LAST_PUZZLE);

export const PUZZLE_NUMBERS = `a number from 1 to ${LAST_PUZZLE}`;

function parseWanted(words: readonly string[], games: readonly GameKind[]): Result<Wanted> {
  let wanted: Wanted = {};
  for (const word of words) {
    if (word === 'number' || wanted.kind?.title.toLowerCase().split(' ').includes(word)) continue;
    const kind = games.find(({ name }) => name === word);
    const level = LEVELS.find((each) => each === word);
    const number = parsePuzzleNumber(word);
    if (!kind && !level && !number) {
      return /\d/.test(word) ? refuseValue('puzzle', PUZZLE_NUMBERS, word) : unknownGame(word, games);
    }
    if (kind ? wanted.kind : (wanted.level ?? wanted.number)) {
      return refuse('puzzle takes one game, and one number or level, at most.');
    }
    wanted = kind ? { ...wanted, kind } : { ...wanted, level, number };
  }
  return ok(wanted);
}

function usualKind({ practice, match }: Session): GameKind {
  const origin = practice?.puzzle?.origin;
  return origin?.kind === 'blunder' ? origin.resumes : match.game.kind;
}

function setNumbered(session: Session, puzzle: NumberedPuzzle, { progress }: PuzzleBook): CommandResult {
  const { number, level, right, wrong } = puzzle;
  const origin = { kind: 'numbered', number, level } as const;
  const set = withPuzzle(session, { origin, start: puzzleMatch(puzzle), isProven: true, right, wrong });
  const wasMissed = progressIn(progress.read(), puzzle.game.kind).missed.includes(number);
  return told(
    wasMissed ? withPuzzleState(set, 'missed') : set,
    `${puzzleTitle(origin)}, ${level}: one decision wins, and the others lose. Make it, or ask for the ${toGive('answer')}.`,
  );
}

export const puzzleMatch = ({ game, number, level, position }: NumberedPuzzle): Match => ({
  ...newMatch(`puzzle-${game.kind.name}-${number}`, { game, deal: undefined, level, start: position }),
  isOpen: true,
});

/** The latest that is due. Two never come in a row, and none from an unfinished game, whose cards it would give away. */
function dueBlunder(
  session: Session,
  { kind }: Wanted,
  { puzzles, reviewer }: Puzzling,
): PastBlunder | undefined {
  if (session.practice?.puzzle?.origin.kind === 'blunder') return undefined;
  const [progress, { today }] = [puzzles.progress.read(), puzzles];
  const unfinished = allShelves(withoutPractice(session))
    .flatMap(matchesOn)
    .filter(isUnderWay)
    .map(startFingerprint);
  return reviewer
    .pastBlunders()
    .findLast(
      ({ key, match, played }) =>
        (!kind || match.game.kind === kind) &&
        isDue(progress, key, today) &&
        !unfinished.includes(startFingerprint(match)) &&
        !isShuffle(match.game, stepOf(match.game, positionOf(match), played)),
    );
}

function setBlunder(blunder: PastBlunder, resumes: GameKind, { adviser, puzzles }: Puzzling): Task {
  const { key, match, played } = blunder;
  return waitFor(
    'deal',
    ({ signal }) => studyBlunder(blunder, adviser, signal),
    (session, { isProven, right }) => {
      puzzles.progress.change(blunderSet(key, puzzles.today));
      const origin = { kind: 'blunder', key, resumes } as const;
      const start = { ...practiceMatch(match, match.history.line.size), isOpen: isProven };
      const task = isProven
        ? 'Here you threw the win away: find a decision that keeps it'
        : 'Here you blundered: find a better decision';
      return told(
        withPuzzle(session, { origin, start, isProven, right, wrong: [played] }),
        `${puzzleTitle(origin)}, ${matchName(match)}. ${task}, or ask for the ${toGive('answer')}.`,
      );
    },
  );
}

/** A blunder is marked on what the player could see, so it may not have lost. If not, the coach must be the judge. */
async function studyBlunder(
  { match, played }: PastBlunder,
  adviser: Adviser,
  signal: AbortSignal,
): Promise<Result<Pick<SetPuzzle, 'isProven' | 'right'>>> {
  const { game } = match;
  const { before, position } = stepOf(game, positionOf(match), played);
  const isProven =
    (await provenVerdict(adviser, game, position, signal)) === 'unwinnable' &&
    (await provenVerdict(adviser, game, before, signal)) === 'winnable';
  const better = isProven ? ok(await adviser.shortWin(game, before, signal)) : await adviser.advice(match);
  return better.ok ? ok({ isProven, right: better.value.moves.slice(0, 1) }) : better;
}
