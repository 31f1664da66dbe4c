import { ok, refuse, type Result } from '../basics/result.js';
import { quote } from '../basics/text.js';
import type { NamedDeal, Numbering } from '../engine/formats.js';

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
