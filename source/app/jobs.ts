import { ADVISE_JOB, COMPARE_JOB, PLAY_FAIRLY_JOB, TEACH_JOB } from '../features/advice/coach-jobs.js';
import { PAR_JOB } from '../features/advice/par-job.js';
import { GRADE_JOB } from '../features/deals/level-finder.js';
import { CAUSE_JOB, PUZZLE_JOB } from '../features/puzzles/puzzle-job.js';
import { JUDGE_JOB } from '../features/review/judge-job.js';
import type { Job, JobHost } from '../services/jobs.js';
import { SOLVE_DEALS_JOB, SOLVE_JOB } from '../services/solving.js';

const JOBS: ReadonlyArray<Job<never, unknown>> = [
  SOLVE_JOB,
  SOLVE_DEALS_JOB,
  ADVISE_JOB,
  COMPARE_JOB,
  TEACH_JOB,
  PLAY_FAIRLY_JOB,
  PAR_JOB,
  GRADE_JOB,
  JUDGE_JOB,
  PUZZLE_JOB,
  CAUSE_JOB,
];

/** On the solver thread's side. `SolverThread.run` has checked the type of the input. */
export function doJob(name: string, input: unknown, host: JobHost): unknown {
  const found = JOBS.find((each) => each.name === name);
  if (!found) throw new Error(`There is no job ${name}`);
  return found.run(input as never, host);
}
