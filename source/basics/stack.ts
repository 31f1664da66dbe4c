type Link<T> = { readonly item: T; readonly below: Link<T> | undefined; readonly size: number };

/** Last in, first out, and never changed: push and pop return a stack that shares this one's links. */
export class Stack<T> implements Iterable<T> {
  constructor(private readonly head?: Link<T>) {}

  get size(): number {
    return this.head?.size ?? 0;
  }

  get isEmpty(): boolean {
    return this.head === undefined;
  }

  get top(): T | undefined {
    return this.head?.item;
  }

  push(item: T): this {
    return this.withHead({ item, below: this.head, size: this.size + 1 });
  }

  /** The last item ends up on top. */
  pushAll(items: Iterable<T>): this {
    let head = this.head;
    for (const item of items) head = { item, below: head, size: (head?.size ?? 0) + 1 };
    return this.withHead(head);
  }

  pop(count = 1): this {
    if (count > this.size) throw new RangeError(`Cannot pop ${count} from a stack of ${this.size}`);
    let head = this.head;
    for (let popped = 0; popped < count; popped++) head = head?.below;
    return this.withHead(head);
  }

  /** From the top down. */
  *[Symbol.iterator](): Iterator<T> {
    for (let link = this.head; link; link = link.below) yield link.item;
  }

  bottomToTop(): T[] {
    const items = new Array<T>(this.size);
    for (let link = this.head; link; link = link.below) items[link.size - 1] = link.item;
    return items;
  }

  /** Goes through the constructor so that a subclass gets its own kind back. */
  private withHead(head: Link<T> | undefined): this {
    return new (this.constructor as new (head?: Link<T>) => this)(head);
  }
}
