import { dayOf, parseDay } from '../basics/days.js';
import { ok, refuse, type Result } from '../basics/result.js';
import { quote } from '../basics/text.js';
import type { Game } from '../engine/game.js';
import type { Level } from '../engine/level.js';
import { DAILY_LIMITS, dealsFrom, firstDailyNumber } from '../features/deals/dealer.js';
import { GRADE_JOB } from '../features/deals/level-finder.js';
import { numberedDeal, type Unplayed } from '../match/match.js';

/* The deals that a caller does not number. The program finds them on threads, and the library while its caller waits. */

const LAST_RANDOM_NUMBER = 999_999_999;
/** Under some rules a level hardly exists. */
const MOST_MS = 60_000;

export const randomNumber = (): number => 1 + Math.floor(Math.random() * LAST_RANDOM_NUMBER);

export function randomDeal(game: Game): Unplayed {
  for (;;) {
    const unplayed = numberedDeal(game, BigInt(randomNumber()));
    if (!game.isWon(unplayed.start)) return unplayed;
  }
}

export function dailyDeal(game: Game, wanted: true | string): Result<Unplayed> {
  const today = dayOf(new Date());
  const daily = wanted === true ? today : parseDay(wanted);
  if (!daily) return refuse(`${quote(`${wanted}`)} is not a day such as 2027-01-31.`);
  if (daily > today) return refuse(`the deal of ${daily} is not out yet.`);
  const request = { ...DAILY_LIMITS, now: () => 0 };
  for (const unplayed of dealsFrom(game, firstDailyNumber(daily))) {
    if (game.solverOnlyFindsWins || game.solve(unplayed.start, request).verdict === 'winnable') {
      return ok({ ...unplayed, daily });
    }
  }
  return refuse('the deals ran out.');
}

export function levelledDeal(game: Game, level: Level): Result<Unplayed> {
  const host = { games: [game.kind], now: Date.now };
  for (const deadline = Date.now() + MOST_MS; Date.now() < deadline;) {
    const deals = [BigInt(randomNumber())];
    const found = GRADE_JOB.run({ game: game.kind.name, rules: game.rules, deals, level }, host);
    if (found !== undefined) return ok({ ...numberedDeal(game, found), level });
  }
  return refuse(`no ${level} deal was found under these rules.`);
}
