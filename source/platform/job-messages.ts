export type JobMessage = {
  readonly name: string;
  readonly input: unknown;
  /** Shared memory, since a busy thread reads no messages. It is set to 1 to cancel the job. */
  readonly cancelled?: Int32Array;
};

/** Every job is answered, in order. A cancelled one has no output. */
export type AnswerMessage = { readonly output?: unknown };
