import { ok, refuse, type Result } from '../basics/result.js';
import { quote } from '../basics/text.js';

export const LAST_DEAL = 10n ** 20n - 1n;
export const PYSOL_DIGITS = 20;

/** Separators may stand anywhere in PySolFC's twenty digits, as its own entry box allows, or between thousands. */
export function parseDealNumber(text: string, last = LAST_DEAL): Result<bigint> {
  const digits = text.replace(/[\s#_.,-]/g, '');
  const isWellFormed =
    /^#?\s*(?:\d+|\d{1,3}(?:[,_]\d{3})+)$/.test(text) ||
    (digits.length === PYSOL_DIGITS && /^[#\d]/.test(text));
  const number = isWellFormed && /^\d+$/.test(digits) ? BigInt(digits) : 0n;
  return number >= 1n && number <= last
    ? ok(number)
    : refuse(`${quote(text)} is not a deal number: deals run from 1 to ${last}.`);
}
