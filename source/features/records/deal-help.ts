import * as v from 'valibot';
import { fingerprint } from '../../basics/text.js';
import type { Choices } from '../../engine/option.js';
import { type MatchResult, startFingerprint } from './result-line.js';
import { ChoicesSchema, type Format, readFormat, type Reading, writeFormat } from '../../basics/versioned.js';
import { type Help, HELPS, type Match } from '../../match/match.js';

/** A deal under its rules. It goes by its cards, so it is the same by number, as a daily deal and as a layout. */
export type DealIdentity = { readonly game: string; readonly rules: Choices; readonly start: string };

/** All the help that any try of the deal has had. */
export type DealHelp = DealIdentity & { readonly help: readonly Help[] };

const FORMAT: Format<DealHelp> = {
  name: 'solitaire-help',
  version: 1,
  inWords: 'a note of help',
  schema: v.object({
    game: v.string(),
    rules: ChoicesSchema,
    start: v.string(),
    help: v.array(v.picklist(HELPS)),
  }),
};

export const writeDealHelp = (note: DealHelp): string => writeFormat(FORMAT, note);
export const readDealHelp = (text: string): Reading<DealHelp> => readFormat(FORMAT, text);

export const identityOf = (match: Match): DealIdentity => ({
  game: match.game.kind.name,
  rules: match.game.rules,
  start: startFingerprint(match),
});

const rulesKey = ({ game, rules }: Pick<DealIdentity, 'game' | 'rules'>): string =>
  JSON.stringify([game, Object.entries(rules).sort()]);

export const dealKey = (deal: DealIdentity): string => fingerprint(rulesKey(deal) + deal.start);

/** A result that does not give its start goes by the name of its deal. */
export function isTryOf(match: Match, result: MatchResult): boolean {
  const deal = identityOf(match);
  const start = result.start ?? result.layout;
  const isSameStart = start ? start === deal.start : result.deal !== undefined && result.deal === match.deal;
  return isSameStart && rulesKey(result) === rulesKey(deal);
}
