import { itemAt } from '../basics/lists.js';
import { andThen, collect, mapResult, ok, refuse, type Result } from '../basics/result.js';
import { quote } from '../basics/text.js';
import { PYSOL_DIGITS } from '../cards/deal-number.js';
import type { Game } from '../engine/game.js';
import { hasUnknownCards } from '../engine/knowledge.js';
import { type Choices, parseWholeNumber, refuseValue } from '../engine/option.js';
import type { Context } from '../engine/settings.js';
import { looksLikeDeal } from '../features/deals/deal-names.js';
import type { DealFile } from '../features/files/deal-file.js';
import type { Unplayed } from '../match/match.js';
import type { Platform } from '../services/platform.js';
import type { SearchLimits } from '../services/solving.js';
import type { Arguments } from './arguments.js';
import { dealOfFlag, fitsFlags, openDealFile, pickDeal } from './choose-game.js';

const DEFAULT_SECONDS = '10';
const MOST_JOBS = 256;

/** Deals are made as they are needed, so a range of any length costs no memory. */
type Deals = { readonly count: bigint } & (
  { readonly cases: Iterable<Case> } | { readonly range: DealRange }
);

/** Of a game's own numbers, with both ends. */
export type DealRange = { readonly game: Game; readonly first: bigint; readonly last: bigint };

/** `place` counts from 1 in a file of many deals, where one may be faulty without stopping the rest. */
export type Case = { readonly dealt: Result<Unplayed>; readonly place?: number };
export type SolvePlan = Deals & {
  readonly limits: SearchLimits;
  readonly jobs: number;
  readonly isJson: boolean;
  readonly isFair: boolean;
  /** For the notation of moves in text. JSON always has commands. */
  readonly choices: Choices;
};

/** Settings play no part, so that a script gets the same answer from everyone. */
export function planSolve(args: Arguments, platform: Platform): Result<SolvePlan> {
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
  return mapResult(chooseDeals(args, platform), (deals) => ({
    ...deals,
    limits,
    jobs,
    choices: json === undefined ? args.choices : {},
    isJson: json !== undefined,
    isFair: args.flags.fair !== undefined,
  }));
}

/** Both ends may name their origin: "ms1-ms100". */
const RANGE = /^#?([a-z]*:?)(\d+)[-–]#?(?:\1)?(\d+)$/i;

function chooseDeals(args: Arguments, { files }: Platform): Result<Deals> {
  const { deal, layout, pick } = args.flags;
  const context = { games: args.games, settings: {} };
  const only = (dealt: Result<Unplayed>): Result<Deals> =>
    mapResult(checkDeal(dealt, args), () => ({ count: 1n, cases: [{ dealt }] }));
  if (layout !== undefined) {
    return andThen(openDealFile(files, layout, args, context), (file) =>
      file.count > 1 && pick === undefined ? ok(everyDealOf(file, args)) : only(pickDeal(file, layout, args)),
    );
  }
  if (deal === undefined) return refuse('solve needs --deal or --layout: "solitaire solve --deal 1-100".');
  if (RANGE.test(deal)) return rangeOfDeals(deal, args, context);
  const unplayed = dealOfFlag(deal, args, context);
  const isOneDeal =
    unplayed.ok || /^#?-?\d+$/.test(deal) || (/^[a-z]/i.test(deal) && looksLikeDeal(deal, args.games));
  return isOneDeal
    ? only(unplayed)
    : refuse(`--deal: ${quote(deal)} is not a deal or a range, such as 617 or 1-1000.`);
}

function rangeOfDeals(text: string, args: Arguments, context: Context): Result<Deals> {
  const [, origin = '', ...ends] = RANGE.exec(text) ?? [];
  const [first = 0n, last = 0n] = ends.map(BigInt);
  // PySolFC's numbers are told by how they are written, so each in the range is written that way.
  const isPysol = text.startsWith('#') && origin === '' && ends[0]?.length === PYSOL_DIGITS;
  const nameOf = (number: bigint): string =>
    isPysol ? `#${`${number}`.padStart(PYSOL_DIGITS, '0')}` : `${origin}${number}`;
  const numbered = (number: bigint): Result<Unplayed> => dealOfFlag(nameOf(number), args, context);
  return andThen(collect([first, last], numbered), (candidates): Result<Deals> => {
    if (first > last) return refuse(`--deal: ${quote(text)} runs backwards. Did you mean ${last}-${first}?`);
    const { game, deal } = itemAt(candidates, -1);
    const count = last - first + 1n;
    function* cases(): Generator<Case> {
      for (let number = first; number <= last; number++) yield { dealt: numbered(number) };
    }
    return ok(deal === `${last}` ? { count, range: { game, first, last } } : { count, cases: cases() });
  });
}

function everyDealOf(file: DealFile, args: Arguments): Deals {
  function* cases(): Generator<Case> {
    let place = 0;
    for (const dealt of file) yield { dealt: checkDeal(dealt, args), place: ++place };
  }
  return { count: BigInt(file.count), cases: cases() };
}

const checkDeal = (dealt: Result<Unplayed>, args: Arguments): Result<Unplayed> =>
  dealt.ok && args.flags.fair && hasUnknownCards(dealt.value.start)
    ? refuse('--fair needs every card, to show the coach each as it turns over.')
    : fitsFlags(dealt, args);
