import { upTo } from '../../basics/lists.js';
import { ERASE_LINE, type Output, type Platform } from '../platform.js';
import { inOrder } from '../solving/pool.js';
import { FairPlayer, VerdictFinder, type Examiner } from './examiners.js';
import type { SolvePlan } from './solve-plan.js';

/** With `--json` the summary goes to the other stream, so that every line of the output is a deal. */
export async function runSolve(
  plan: SolvePlan,
  platform: Platform,
  out: Output,
  errors: Output,
): Promise<void> {
  const threads = upTo(Math.min(plan.jobs, Number(plan.count))).map(() => platform.startSolver());
  const examiner: Examiner = plan.isFair ? new FairPlayer(plan) : new VerdictFinder(plan);
  const showProgress = async (text: string): Promise<void> => {
    if (errors.isTerminal && plan.count > 1n) await errors.write(ERASE_LINE + text);
  };
  let done = 0;
  if (plan.warning) await errors.write(`${plan.warning}\n`);
  await showProgress(progressBar(done, plan.count));
  for await (const [, { report, failure }] of inOrder(plan.setups, threads, (setup, thread) =>
    examiner.examine(setup, thread),
  )) {
    await showProgress('');
    if (failure) await errors.write(`${failure}\n`);
    await out.write(`${report}\n`);
    await showProgress(progressBar(++done, plan.count));
  }
  await showProgress('');
  for (const thread of threads) thread.stop();
  const summary = examiner.summary();
  if (summary === undefined) return;
  if (!plan.isJson) await out.write(`\n${summary}\n`);
  else if (errors.isTerminal) await errors.write(`${summary}\n`);
}

const BAR_WIDTH = 30;

function progressBar(done: number, count: bigint): string {
  const filled = Math.floor((BAR_WIDTH * done) / Number(count));
  return `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done} of ${count}`;
}
