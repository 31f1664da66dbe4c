import { upTo } from '../basics/lists.js';
import { gameTitle } from '../match/names.js';
import type { SolverThread } from '../services/jobs.js';
import { ERASE_LINE, type Output, type Platform } from '../services/platform.js';
import { inOrder } from '../services/pool.js';
import { type Examiner, FairPlayer, type Finding, VerdictFinder } from './examiners.js';
import type { Case, SolvePlan } from './solve-plan.js';

/** With `--json` the summary goes to the other stream, so that every line of the output is a deal. Gives whether every deal could be read. */
export async function runSolve(
  plan: SolvePlan,
  platform: Platform,
  out: Output,
  errors: Output,
): Promise<boolean> {
  const threads = upTo(Math.min(plan.jobs, Number(plan.count))).map(() => platform.startSolver());
  // Each thread has its next deal waiting, so that it never idles while an answer travels.
  const queues = [...threads, ...threads];
  const examiner: Examiner = plan.isFair ? new FairPlayer(plan) : new VerdictFinder(plan);
  const showProgress = async (text: string): Promise<void> => {
    if (errors.isTerminal && plan.count > 1n) await errors.write(ERASE_LINE + text);
  };
  let done = 0;
  let isAllRead = true;
  let lastTitle: string | undefined;
  const told = new Set<string>();
  const examine = async ({ dealt }: Case, thread: SolverThread): Promise<Finding> =>
    dealt.ok
      ? examiner.examine(dealt.value, thread)
      : { words: `not read: ${dealt.reason}`, fields: { verdict: 'unknown', error: dealt.reason } };
  await showProgress(progressBar(done, plan.count));
  for await (const [{ dealt, place }, { words, fields, failure }] of inOrder(plan.cases, queues, examine)) {
    const unplayed = dealt.ok ? dealt.value : undefined;
    const name = unplayed?.deal === undefined ? `Layout${place ? ` ${place}` : ''}` : `Deal ${unplayed.deal}`;
    isAllRead &&= dealt.ok;
    await showProgress('');
    const game = unplayed?.deal === undefined ? unplayed?.game : undefined;
    if (game && gameTitle(game) !== lastTitle) {
      lastTitle = gameTitle(game);
      await errors.write(`${name} is taken for ${lastTitle}.\n`);
    }
    for (const note of [unplayed?.remark, unplayed?.warning]) {
      if (note && !told.has(note) && told.add(note)) await errors.write(`${note}\n`);
    }
    if (failure) await errors.write(`${failure}\n`);
    await out.write(
      `${plan.isJson ? JSON.stringify({ deal: unplayed?.deal ?? null, place, game: game?.kind.name, ...fields }) : `${name}: ${words}`}\n`,
    );
    await showProgress(progressBar(++done, plan.count));
  }
  await showProgress('');
  for (const thread of threads) thread.stop();
  const summary = examiner.summary();
  if (summary && !plan.isJson) await out.write(`\n${summary}\n`);
  else if (summary && errors.isTerminal) await errors.write(`${summary}\n`);
  return isAllRead;
}

const BAR_WIDTH = 30;

function progressBar(done: number, count: bigint): string {
  const filled = Math.floor((BAR_WIDTH * done) / Number(count));
  return `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done} of ${count}`;
}
