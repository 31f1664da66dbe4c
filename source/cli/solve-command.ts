import { clamp, itemAt, upTo } from '../basics/lists.js';
import { gameTitle } from '../match/names.js';
import type { SolverThread } from '../services/jobs.js';
import { ERASE_LINE, type Output, type Platform } from '../services/platform.js';
import { inOrder } from '../services/pool.js';
import { type Examiner, FairPlayer, type Finding, VerdictFinder } from './examiners.js';
import type { Case, DealRange, SolvePlan } from './solve-plan.js';

/** With `--json` the summary goes to the other stream, so that every line of the output is a deal. Gives whether every deal could be read. */
export async function runSolve(
  plan: SolvePlan,
  platform: Platform,
  out: Output,
  errors: Output,
): Promise<boolean> {
  const threads = upTo(Math.min(plan.jobs, Number(plan.count))).map(() => platform.startSolver());
  // Each thread has its next job waiting, so that it never idles while an answer travels.
  const queues = [...threads, ...threads];
  const examiner: Examiner = plan.isFair ? new FairPlayer(plan) : new VerdictFinder(plan);
  const showProgress = async (text: string): Promise<void> => {
    if (errors.isTerminal && plan.count > 1n) await errors.write(ERASE_LINE + text);
  };
  const batches =
    'range' in plan
      ? examineRange(plan.range, examiner, queues, platform.clock.now)
      : examineCases(plan.cases, examiner, queues);
  let done = 0;
  let isAllRead = true;
  await showProgress(progressBar(done, plan.count));
  for await (const reports of batches) {
    isAllRead &&= reports.every(({ isRead }) => isRead);
    await showProgress('');
    for (const note of reports.flatMap(({ notes }) => notes)) await errors.write(`${note}\n`);
    await out.write(reports.map(plan.isJson ? jsonLine : textLine).join(''));
    await showProgress(progressBar((done += reports.length), plan.count));
  }
  await showProgress('');
  for (const thread of threads) thread.stop();
  const summary = examiner.summary();
  if (summary && !plan.isJson) await out.write(`\n${summary}\n`);
  else if (summary && errors.isTerminal) await errors.write(`${summary}\n`);
  return isAllRead;
}

/** All that is said of one deal. Its `notes` go to the other stream. */
type Report = {
  readonly heading: Heading;
  readonly finding: Finding;
  readonly notes: readonly string[];
  readonly isRead: boolean;
};

/** A deal has a name. A layout has a game instead, and in a file of many a place. */
type Heading = { readonly deal: string | null; readonly place?: number; readonly game?: string };

const nameOf = ({ deal, place }: Heading): string =>
  deal === null ? `Layout${place ? ` ${place}` : ''}` : `Deal ${deal}`;

const textLine = ({ heading, finding }: Report): string => `${nameOf(heading)}: ${finding.words}\n`;
const jsonLine = ({ heading, finding }: Report): string =>
  `${JSON.stringify({ ...heading, ...finding.fields })}\n`;

async function* examineCases(
  cases: Iterable<Case>,
  examiner: Examiner,
  queues: readonly SolverThread[],
): AsyncGenerator<Report[]> {
  let lastTitle: string | undefined;
  const told = new Set<string>();
  const examine = async ({ dealt }: Case, thread: SolverThread): Promise<Finding> =>
    dealt.ok
      ? examiner.examine(dealt.value, thread)
      : { words: `not read: ${dealt.reason}`, fields: { verdict: 'unknown', error: dealt.reason } };
  for await (const [{ dealt, place }, finding] of inOrder(cases, queues, examine)) {
    const unplayed = dealt.ok ? dealt.value : undefined;
    const game = unplayed?.deal === undefined ? unplayed?.game : undefined;
    const heading = { deal: unplayed?.deal ?? null, place, game: game?.kind.name };
    const notes: string[] = [];
    if (game && gameTitle(game) !== lastTitle) {
      lastTitle = gameTitle(game);
      notes.push(`${nameOf(heading)} is taken for ${lastTitle}.`);
    }
    for (const note of [unplayed?.remark, unplayed?.warning]) {
      if (note && !told.has(note) && told.add(note)) notes.push(note);
    }
    if (finding.failure) notes.push(finding.failure);
    yield [{ heading, finding, notes, isRead: dealt.ok }];
  }
}

/** A message to a thread costs as much as a quick deal, so those go in batches. Slow ones go singly, to be shared evenly. */
const MS_FOR_A_BATCH = 20;
const LARGEST_BATCH = 64;

async function* examineRange(
  { game, first, last }: DealRange,
  examiner: Examiner,
  queues: readonly SolverThread[],
  now: () => number,
): AsyncGenerator<Report[]> {
  const startedAt = now();
  let done = 0;
  function* batches(): Generator<bigint[]> {
    for (let next = first; next <= last;) {
      const dealsPerMs = done / new Set(queues).size / (now() - startedAt + 1);
      const size = clamp(Math.floor(dealsPerMs * MS_FOR_A_BATCH), 1, LARGEST_BATCH);
      const numbers: bigint[] = [];
      while (numbers.length < size && next <= last) numbers.push(next++);
      yield numbers;
    }
  }
  const examined = inOrder(batches(), queues, (numbers, thread) =>
    examiner.examineNumbered(game, numbers, thread),
  );
  for await (const [numbers, findings] of examined) {
    done += numbers.length;
    yield findings.map((finding, index) => ({
      heading: { deal: `${itemAt(numbers, index)}` },
      finding,
      notes: finding.failure ? [finding.failure] : [],
      isRead: true,
    }));
  }
}

const BAR_WIDTH = 30;

function progressBar(done: number, count: bigint): string {
  const filled = Math.floor((BAR_WIDTH * done) / Number(count));
  return `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done} of ${count}`;
}
