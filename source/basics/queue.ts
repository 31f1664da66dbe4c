import { Stack } from './stack.js';

/** First in, first out, and never changed. Items arrive on one stack and leave from another. */
export class Queue<T> implements Iterable<T> {
  /** `leaving` is empty only when the whole queue is, so the front is always at hand. */
  constructor(
    private readonly leaving = new Stack<T>(),
    private readonly arriving = new Stack<T>(),
  ) {}

  get size(): number {
    return this.leaving.size + this.arriving.size;
  }

  get isEmpty(): boolean {
    return this.leaving.isEmpty;
  }

  get front(): T | undefined {
    return this.leaving.top;
  }

  enqueue(item: T): Queue<T> {
    return this.isEmpty
      ? new Queue(this.leaving.push(item))
      : new Queue(this.leaving, this.arriving.push(item));
  }

  enqueueAll(items: readonly T[]): Queue<T> {
    return items.reduce<Queue<T>>((queue, item) => queue.enqueue(item), this);
  }

  dequeue(): Queue<T> {
    if (this.isEmpty) throw new RangeError('Cannot dequeue from an empty queue');
    const rest = this.leaving.pop();
    return rest.isEmpty ? new Queue(rest.pushAll(this.arriving)) : new Queue(rest, this.arriving);
  }

  /** From the front to the back. */
  *[Symbol.iterator](): Iterator<T> {
    yield* this.leaving;
    yield* this.arriving.bottomToTop();
  }
}
