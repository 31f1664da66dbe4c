import { upTo } from '../../basics/lists.js';
import { ERASE_LINE, type Output, type Platform } from '../platform.js';
import { inOrder } from '../solving/pool.js';
import { solveInThread } from '../solving/thread.js';
import type { SolvePlan } from './solve-plan.js';
import { progressBar, reportDeal, reportSummary, type Counts } from './solve-report.js';

/** With `--json` the summary goes to the other stream, so that every line of the output is a deal. */
export async function runSolve(
  plan: SolvePlan,
  platform: Platform,
  out: Output,
  errors: Output,
): Promise<void> {
  const threads = upTo(Math.min(plan.jobs, Number(plan.count))).map(() => platform.startSolver());
  const counts: Counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  const showProgress = async (text: string): Promise<void> => {
    if (errors.isTerminal && plan.count > 1n) await errors.write(ERASE_LINE + text);
  };
  let done = 0;
  if (plan.warning) await errors.write(`${plan.warning}\n`);
  await showProgress(progressBar(done, plan.count));
  const answers = inOrder(plan.setups, threads, ({ game, start }, thread) =>
    solveInThread(thread, game, start, plan.limits),
  );
  for await (const [setup, answer] of answers) {
    counts[answer.verdict]++;
    await showProgress('');
    if (answer.failure) await errors.write(`${answer.failure}\n`);
    await out.write(`${reportDeal(setup, answer, plan)}\n`);
    await showProgress(progressBar(++done, plan.count));
  }
  await showProgress('');
  for (const thread of threads) thread.stop();
  if (plan.count === 1n) return;
  if (!plan.isJson) await out.write(`\n${reportSummary(counts)}\n`);
  else if (errors.isTerminal) await errors.write(`${reportSummary(counts)}\n`);
}
