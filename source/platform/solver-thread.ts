import { Worker } from 'node:worker_threads';
import { Queue } from '../basics/queue.js';
import { ok, type Refusal, refuse, type Result } from '../basics/result.js';
import { printable } from '../basics/text.js';
import type { Job, JobMessage, SolverThread } from '../services/jobs.js';

/** The search's garbage dies young, so a small nursery is as fast and keeps the game small. */
const YOUNG_HEAP_MB = 4;

const noAnswer = (cause: string): Refusal => refuse(`The solver gave no answer: ${cause}.`);

export class WorkerSolver implements SolverThread {
  private worker: Worker | undefined;
  /** One for each job that the thread has not answered yet. */
  private waiting = new Queue<(reply: Result<unknown>) => void>();

  constructor(private readonly script: URL) {}

  run<I, O>({ name }: Job<I, O>, input: I, signal?: AbortSignal): Promise<Result<O>> {
    const worker = (this.worker ??= this.spawn());
    const cancelled = signal && new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    return new Promise((resolve) => {
      const cancel = (): void => {
        if (cancelled) Atomics.store(cancelled, 0, 1);
        resolve(noAnswer('it was stopped'));
      };
      if (signal?.aborted) cancel();
      signal?.addEventListener('abort', cancel);
      this.waiting = this.waiting.enqueue((reply) => {
        signal?.removeEventListener('abort', cancel);
        resolve(reply as Result<O>);
      });
      worker.ref();
      worker.postMessage({ name, input, cancelled } satisfies JobMessage);
    });
  }

  stop(): void {
    void this.worker?.terminate();
    this.lose('it was stopped');
  }

  private spawn(): Worker {
    const worker = new Worker(this.script, { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB } });
    const on = <T>(event: string, handle: (value: T) => void): void => {
      worker.on(event, (value: T) => this.worker === worker && handle(value));
    };
    on('message', (output: unknown) => this.answer(ok(output)));
    on('error', (error: Error) => this.lose(printable(error.message)));
    on('exit', () => this.lose('its thread ended'));
    return worker;
  }

  private lose(cause: string): void {
    while (!this.waiting.isEmpty) this.answer(noAnswer(cause));
    this.worker = undefined;
  }

  /** An idle thread does not keep the program from ending. */
  private answer(reply: Result<unknown>): void {
    this.waiting.front?.(reply);
    this.waiting = this.waiting.dequeue();
    if (this.waiting.isEmpty) this.worker?.unref();
  }
}
