/** Bad input is a returned value, never an exception. The reason is a sentence for the player. */
export type Result<T> = Success<T> | Refusal;
export type Success<T> = { readonly ok: true; readonly value: T };
export type Refusal = { readonly ok: false; readonly reason: string };

export const ok = <T>(value: T): Success<T> => ({ ok: true, value });
export const refuse = (reason: string): Refusal => ({ ok: false, reason });
export const allowed: Success<undefined> = ok(undefined);

class LazyRefusal implements Refusal {
  constructor(
    private readonly words: readonly string[],
    private readonly first: unknown,
    private readonly second: unknown,
    private readonly third: unknown,
  ) {}

  get ok(): false {
    return false;
  }

  get reason(): string {
    return String.raw({ raw: this.words }, this.first, this.second, this.third);
  }
}

/**
 * For a question that is asked far more often than its refusal is read: a tag for a template of up to three values,
 * which is put together on demand. It is not plain data, so pass on `refuse(reason)`.
 */
export const refuseLazily = (
  words: TemplateStringsArray,
  first: unknown,
  second?: unknown,
  third?: unknown,
): Refusal => new LazyRefusal(words, first, second, third);

export function andThen<T, U>(result: Result<T>, next: (value: T) => Result<U>): Result<U> {
  return result.ok ? next(result.value) : result;
}

export function mapResult<T, U>(result: Result<T>, change: (value: T) => U): Result<U> {
  return result.ok ? ok(change(result.value)) : result;
}

/** Every item's value, or the first refusal. */
export function collect<T, U>(items: readonly T[], read: (item: T, index: number) => Result<U>): Result<U[]> {
  const values: U[] = [];
  for (const [index, item] of items.entries()) {
    const result = read(item, index);
    if (!result.ok) return result;
    values.push(result.value);
  }
  return ok(values);
}

/** Says where a refusal arose: "line 3: …". */
export function within<T>(place: string, result: Result<T>): Result<T> {
  return result.ok ? result : refuse(`${place}: ${result.reason}`);
}

/** For results that only a fault in the program could make a refusal. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}
