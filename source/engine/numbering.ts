import { ok, refuse, type Result } from '../basics/result.js';
import { quote } from '../basics/text.js';
import type { Layout } from './layout.js';
import type { Choices } from './option.js';

/** A way of numbering deals that another program has. */
export type Numbering = {
  /** Nothing if it only explains why its numbers are not dealt. */
  readonly example?: string;
  /** Nothing if the text, which is in lower case, is not meant for this numbering. */
  read(text: string): Result<NamedDeal> | undefined;
};

/** `name` is the standard spelling, which reads as the same cards. */
export type NamedDeal = { readonly name: string; readonly layout: Layout; readonly rules?: Choices };

const LAST_MICROSOFT_DEAL = 2n ** 31n - 1n;

export function dealInRange(
  digits: string | undefined,
  [first, last]: readonly [bigint, bigint],
  whose: string,
  deal: (number: bigint) => NamedDeal,
): Result<NamedDeal> | undefined {
  if (digits === undefined) return undefined;
  const number = /^\d+$/.test(digits) ? BigInt(digits) : -1n;
  return number >= first && number <= last
    ? ok(deal(number))
    : refuse(`${quote(digits)} is not one of ${whose}: they run from ${first} to ${last}.`);
}

/** "ms24", as PySolFC asks for Microsoft's shuffle. */
export const microsoftNumbering = (
  deal: (number: bigint) => NamedDeal,
  last = LAST_MICROSOFT_DEAL,
): Numbering => ({
  example: 'ms24',
  read: (text) => dealInRange(/^#?ms[:#]?(\d.*)$/.exec(text)?.[1], [1n, last], "Microsoft's deals", deal),
});
