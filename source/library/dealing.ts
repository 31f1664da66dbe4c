import { dayOf, parseDay } from '../basics/days.js';
import { ok, refuse, type Result } from '../basics/result.js';
import { quote } from '../basics/text.js';
import type { Game } from '../engine/game.js';
import type { Level } from '../engine/level.js';
import type { Position } from '../engine/position.js';
import { atMostPositions } from '../engine/solution.js';
import { GRADE_JOB } from '../features/deals/level-finder.js';
import { numberedDeal, type Unplayed } from '../match/match.js';
import { takeSnapshot } from '../notation/snapshot.js';

/* The deals that a caller does not number. The program finds them on threads, and the library while its caller waits. */

const LAST_RANDOM_NUMBER = 999_999_999;
const POSITIONS_FOR_A_DAILY_DEAL = 20_000_000;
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
  const request = { ...atMostPositions(POSITIONS_FOR_A_DAILY_DEAL), shorten: false };
  const isFit = (start: Position): boolean =>
    game.solverOnlyFindsWins === true ||
    (!game.isWon(start) && game.solve(start, request).verdict === 'winnable');
  for (let number = BigInt(daily.replaceAll('-', '')) * 100n; ; number++) {
    const unplayed = numberedDeal(game, number);
    if (isFit(unplayed.start)) return ok({ ...unplayed, daily });
  }
}

export function levelledDeal(game: Game, level: Level): Result<Unplayed> {
  const host = { games: [game.kind], now: Date.now };
  for (const deadline = Date.now() + MOST_MS; Date.now() < deadline;) {
    const unplayed = randomDeal(game);
    if (GRADE_JOB.run({ snapshot: takeSnapshot(game, unplayed.start), level }, host)) {
      return ok({ ...unplayed, level });
    }
  }
  return refuse(`no ${level} deal was found under these rules.`);
}
