import { itemAt } from '../../basics/lists.js';
import { andThen, collect, mapResult, ok, refuse, within, type Result } from '../../basics/result.js';
import { quote } from '../../basics/text.js';
import { parseDealNumber } from '../../cards/deal-number.js';
import type { GameKind } from '../../engine/game.js';
import { parseWholeNumber, refuseValue } from '../../engine/option.js';
import { numberedDeal, type Setup } from '../../session/match.js';
import type { Platform } from '../platform.js';
import type { SearchLimits } from '../solving/jobs.js';
import type { Arguments } from './arguments.js';
import { checkRuleFlags, openLayout } from './choose-game.js';

const DEFAULT_SECONDS = '10';
const MOST_JOBS = 256;

/** Deals are made as they are needed, so a range of any length costs no memory. */
type Deals = { readonly count: bigint; readonly setups: Iterable<Setup>; readonly warning?: string };
export type SolvePlan = Deals & {
  readonly limits: SearchLimits;
  readonly jobs: number;
  readonly isJson: boolean;
  readonly isFair: boolean;
};

/** Settings play no part, so that a script gets the same answer from everyone. */
export function planSolve(
  args: Arguments,
  games: readonly GameKind[],
  platform: Platform,
): Result<SolvePlan> {
  const {
    limit = DEFAULT_SECONDS,
    jobs: jobsText = String(Math.min(platform.cores, MOST_JOBS)),
    json,
  } = args.flags;
  const seconds = /^\d*\.?\d+$/.test(limit) ? Number(limit) : 0;
  if (seconds === 0) return refuseValue('--limit', 'a number of seconds above 0', limit);
  const jobs = parseWholeNumber(jobsText, 1, MOST_JOBS);
  if (jobs === undefined) return refuseValue('--jobs', `a number from 1 to ${MOST_JOBS}`, jobsText);
  const limits = { ms: seconds * 1000, shorten: !args.flags['verdict-only'] };
  return mapResult(chooseDeals(args, games, platform), (deals) => ({
    ...deals,
    limits,
    jobs,
    isJson: json !== undefined,
    isFair: args.flags.fair !== undefined,
  }));
}

function chooseDeals(args: Arguments, games: readonly GameKind[], { files }: Platform): Result<Deals> {
  const { deal, layout } = args.flags;
  if (layout !== undefined) {
    return mapResult(openLayout(files, layout, args, { games, settings: {} }), ({ setup, warning }) => ({
      count: 1n,
      setups: [setup],
      warning,
    }));
  }
  if (deal === undefined) return refuse('solve needs --deal or --layout: "solitaire solve --deal 1-100".');
  const kind = args.kind ?? itemAt(games, 0);
  const range = andThen(checkRuleFlags(kind, args, games), () => within('--deal', parseRange(deal)));
  return mapResult(range, ([first, last]) => {
    const game = kind.withRules(args.choices);
    function* setups(): Generator<Setup> {
      for (let number = first; number <= last; number++) yield numberedDeal(game, number);
    }
    return { count: last - first + 1n, setups: setups() };
  });
}

function parseRange(text: string): Result<readonly [bigint, bigint]> {
  if (!/^#?\d+([-–]#?\d+)?$/.test(text)) {
    return refuse(`${quote(text)} is not a deal or a range, such as 617 or 1-1000.`);
  }
  return andThen(collect(text.split(/[-–]/), parseDealNumber), (ends) => {
    const [first, last] = [itemAt(ends, 0), itemAt(ends, -1)];
    return first <= last
      ? ok([first, last] as const)
      : refuse(`${quote(text)} runs backwards. Did you mean ${last}-${first}?`);
  });
}
