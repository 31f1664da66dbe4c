import { Worker } from 'node:worker_threads';
import type { SolverThread } from '../app/platform.js';
import type { SolverJob, SolverReply } from '../app/solving/job.js';
import { ok, refuse, type Result } from '../basics/result.js';
import { printable } from '../basics/text.js';

/** The search's garbage dies young, so a small nursery is as fast and keeps the game small. */
const YOUNG_HEAP_MB = 4;

export class WorkerSolver implements SolverThread {
  private worker: Worker | undefined;
  private settle: ((reply: Result<SolverReply>) => void) | undefined;

  constructor(private readonly script: URL) {}

  run(job: SolverJob): Promise<Result<SolverReply>> {
    this.worker ??= this.spawn();
    return new Promise((resolve) => {
      this.settle = resolve;
      this.worker?.ref();
      this.worker?.postMessage(job);
    });
  }

  /** A search cannot be interrupted, so the whole thread goes. */
  stop(): void {
    void this.worker?.terminate();
    this.lose('it was stopped');
  }

  private spawn(): Worker {
    const worker = new Worker(this.script, { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB } });
    const ifCurrent =
      <T>(handle: (value: T) => void) =>
      (value: T): void => {
        if (this.worker === worker) handle(value);
      };
    worker.on(
      'message',
      ifCurrent((reply: SolverReply) => this.answer(ok(reply))),
    );
    worker.on(
      'error',
      ifCurrent((error: Error) => this.lose(printable(error.message))),
    );
    worker.on(
      'exit',
      ifCurrent(() => this.lose('its thread ended')),
    );
    return worker;
  }

  private lose(cause: string): void {
    this.answer(refuse(`The solver gave no answer: ${cause}.`));
    this.worker = undefined;
  }

  /** An idle thread does not keep the program from ending. */
  private answer(reply: Result<SolverReply>): void {
    this.worker?.unref();
    this.settle?.(reply);
    this.settle = undefined;
  }
}
