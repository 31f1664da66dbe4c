import { ok, refuse, type Result } from '../basics/result.js';
import { quote } from '../basics/text.js';

const LAST_DEAL = 10n ** 20n - 1n;

export function parseDealNumber(text: string): Result<bigint> {
  const number = /^#?\d+$/.test(text) ? BigInt(text.replace('#', '')) : 0n;
  return number >= 1n && number <= LAST_DEAL
    ? ok(number)
    : refuse(`${quote(text)} is not a deal number: deals run from 1 to ${LAST_DEAL}.`);
}
