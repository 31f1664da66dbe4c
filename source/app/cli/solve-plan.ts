import { itemAt } from '../../basics/lists.js';
import { andThen, collect, mapResult, ok, refuse, type Result, unwrap } from '../../basics/result.js';
import { quote } from '../../basics/text.js';
import type { GameKind } from '../../engine/game.js';
import { hasUnknownCards } from '../../engine/knowledge.js';
import { parseWholeNumber, refuseValue } from '../../engine/option.js';
import { DealFile } from '../../session/formats/layout-file.js';
import { numberedDeal, type Offer, type Setup } from '../../session/match.js';
import { looksLikeDeal } from '../../session/named-deal.js';
import type { Platform } from '../platform.js';
import type { SearchLimits } from '../solving/jobs.js';
import type { Arguments } from './arguments.js';
import { checkRuleFlags, dealOfFlag, openDealFile, pickDeal } from './choose-game.js';

const DEFAULT_SECONDS = '10';
const MOST_JOBS = 256;

/** Deals are made as they are needed, so a range of any length costs no memory. */
type Deals = { readonly count: bigint; readonly cases: Iterable<Case> };

/** `place` counts from 1 in a file of many deals, where one may be faulty without stopping the rest. */
export type Case = { readonly offer: Result<Offer>; readonly place?: number };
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
  const { deal, layout, pick, fair } = args.flags;
  const context = { games, settings: {} };
  const only = (offer: Offer): Result<Deals> =>
    fair && hasUnknownCards(offer.setup.start)
      ? refuse(FAIR_NEEDS_EVERY_CARD)
      : ok({ count: 1n, cases: [{ offer: ok(offer) }] });
  if (layout !== undefined) {
    return andThen(openDealFile(files, layout, args, context), (file) =>
      file.count > 1 && pick === undefined
        ? ok(everyDealOf(file, args, games))
        : andThen(pickDeal(file, layout, args, games), only),
    );
  }
  if (deal === undefined) return refuse('solve needs --deal or --layout: "solitaire solve --deal 1-100".');
  const [, origin, first = '', last = ''] = RANGE.exec(deal) ?? [];
  if (origin === undefined) {
    const setup = dealOfFlag(deal, args, context);
    const isGarbled =
      !setup.ok &&
      !/^#?\d+$/.test(deal) &&
      !looksLikeDeal(deal.replace(/^[-+#\d]+/, ''), games) &&
      setup.reason.includes('deal number');
    return isGarbled
      ? refuse(`--deal: ${quote(deal)} is not a deal or a range, such as 617 or 1-1000.`)
      : andThen(setup, (found) => only({ setup: found }));
  }
  const numbered = (number: string | bigint): Result<Setup> =>
    dealOfFlag(`${origin}${number}`, args, context);
  return andThen(collect([first, last], numbered), (ends) => {
    const [low, high] = [BigInt(first), BigInt(last)];
    if (low > high) return refuse(`--deal: ${quote(deal)} runs backwards. Did you mean ${high}-${low}?`);
    const { game, deal: name } = itemAt(ends, -1);
    function* cases(): Generator<Case> {
      for (let number = low; number <= high; number++) {
        yield {
          offer: ok({ setup: name === `${high}` ? numberedDeal(game, number) : unwrap(numbered(number)) }),
        };
      }
    }
    return ok({ count: high - low + 1n, cases: cases() });
  });
}

const RANGE = /^#?([a-z]*:?)(\d+)[-–]#?(?:\1)?(\d+)$/i;

export const FAIR_NEEDS_EVERY_CARD = '--fair needs every card, to show the coach each as it turns over.';

function everyDealOf(file: DealFile, args: Arguments, games: readonly GameKind[]): Deals {
  function* cases(): Generator<Case> {
    let place = 0;
    for (const offer of file) {
      const checked = andThen(offer, ({ setup }) =>
        args.flags.fair && hasUnknownCards(setup.start)
          ? refuse(FAIR_NEEDS_EVERY_CARD)
          : checkRuleFlags(setup.game.kind, args, games),
      );
      yield { offer: andThen(checked, () => offer), place: ++place };
    }
  }
  return { count: BigInt(file.count), cases: cases() };
}
