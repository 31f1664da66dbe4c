import * as v from 'valibot';
import { addDays, type Day } from '../../basics/days.js';
import { PUZZLES_LIMIT } from '../../basics/limits.js';
import { clamp, itemAt } from '../../basics/lists.js';
import { allowed } from '../../basics/result.js';
import { Count, storedFormat } from '../../basics/versioned.js';
import type { GameKind } from '../../engine/game.js';
import { type Level, LEVELS } from '../../engine/level.js';
import type { StoredFiles } from '../../services/stored-files.js';

/** Solving this many in a row leads from the foot of one level to the next. */
const STEPS_IN_A_LEVEL = 3;
const TOP_STEP = STEPS_IN_A_LEVEL * LEVELS.length - 1;
const LONGEST_INTERVAL_DAYS = 64;

const Numbers = v.pipe(v.array(Count), v.readonly());

const GameProgressSchema = v.object({
  step: v.pipe(Count, v.maxValue(TOP_STEP)),
  /** For each level, the last puzzle that was chosen for it. */
  reached: v.object({ easy: Count, medium: Count, hard: Count }),
  solved: Numbers,
  missed: Numbers,
});
type GameProgress = v.InferOutput<typeof GameProgressSchema>;

const ProgressSchema = v.object({
  games: v.record(v.string(), GameProgressSchema),
  blunders: v.record(
    v.string(),
    v.object({ timesSet: Count, due: v.pipe(v.string(), v.isoDate()), isSolved: v.boolean() }),
  ),
});
export type Progress = v.InferOutput<typeof ProgressSchema>;

const FORMAT = storedFormat<Progress>({
  name: 'solitaire-puzzles',
  version: 1,
  inWords: 'a record of puzzles',
  schema: ProgressSchema,
});

export const progressIn = ({ games }: Progress, { name }: GameKind): GameProgress =>
  games[name] ?? { step: 0, reached: { easy: 0, medium: 0, hard: 0 }, solved: [], missed: [] };

export const levelOf = ({ step }: GameProgress): Level => itemAt(LEVELS, Math.floor(step / STEPS_IN_A_LEVEL));

export const wasTried = ({ solved, missed }: GameProgress, number: number): boolean =>
  solved.includes(number) || missed.includes(number);

export function isDue({ blunders }: Progress, key: string, today: Day): boolean {
  const blunder = blunders[key];
  return !blunder || (!blunder.isSolved && blunder.due <= today);
}

export type ProgressChange = (progress: Progress) => Progress;

const inGame =
  (kind: GameKind, change: (own: GameProgress) => Partial<GameProgress>): ProgressChange =>
  (progress) => {
    const own = progressIn(progress, kind);
    return { ...progress, games: { ...progress.games, [kind.name]: { ...own, ...change(own) } } };
  };

export const puzzleChosen = (kind: GameKind, level: Level, number: number): ProgressChange =>
  inGame(kind, ({ reached }) => ({ reached: { ...reached, [level]: Math.max(reached[level], number) } }));

/** Only the first try counts. Solving one below the player's level, or missing one above it, tells nothing. */
export const puzzleTried = (
  kind: GameKind,
  number: number,
  level: Level,
  isSolved: boolean,
): ProgressChange =>
  inGame(kind, (own) => {
    if (wasTried(own, number)) return {};
    const above = LEVELS.indexOf(level) - LEVELS.indexOf(levelOf(own));
    const step = clamp(own.step + (isSolved ? Number(above >= 0) : -Number(above <= 0)), 0, TOP_STEP);
    return isSolved ? { step, solved: [...own.solved, number] } : { step, missed: [...own.missed, number] };
  });

/** Unless it is solved, it comes back after a day, then two, then four. */
export const blunderSet =
  (key: string, today: Day): ProgressChange =>
  (progress) => {
    const { timesSet = 0, isSolved = false } = progress.blunders[key] ?? {};
    const due = addDays(today, Math.min(2 ** timesSet, LONGEST_INTERVAL_DAYS));
    return {
      ...progress,
      blunders: { ...progress.blunders, [key]: { timesSet: timesSet + 1, due, isSolved } },
    };
  };

export const blunderSolved =
  (key: string): ProgressChange =>
  (progress) => {
    const blunder = progress.blunders[key];
    return blunder
      ? { ...progress, blunders: { ...progress.blunders, [key]: { ...blunder, isSolved: true } } }
      : progress;
  };

const NO_PROGRESS: Progress = { games: {}, blunders: {} };

/** A change is made to the file as it then stands, so that nothing another copy has done is lost. */
export class ProgressFile {
  private unsaved: readonly ProgressChange[] = [];

  /** With nowhere to store it, progress lasts for the run. */
  constructor(private readonly place: { readonly stored: StoredFiles; readonly path: string } | undefined) {}

  read(): Progress {
    const saved = this.place?.stored.read(this.place.path, PUZZLES_LIMIT, FORMAT.read);
    return this.unsaved.reduce((progress, change) => change(progress), saved ?? NO_PROGRESS);
  }

  change(change: ProgressChange): void {
    this.unsaved = [...this.unsaved, change];
    if (!this.place) return;
    const { stored, path } = this.place;
    stored.exclusively(() =>
      stored.keepTrying(path, 'your progress in puzzles', () => {
        const text = FORMAT.write(this.read());
        if (stored.isProtected(path)) return allowed;
        const written = stored.files.write(path, text, { isStored: true });
        if (written.ok) this.unsaved = [];
        return written;
      }),
    );
  }
}
