import type { Day } from '../../basics/days.js';
import { ok } from '../../basics/result.js';
import type { Game } from '../../engine/game.js';
import { isSameProgress, type MatchWithNotes } from '../../match/match.js';
import { allShelves } from '../../match/shelves.js';
import { refused, told, waitFor } from '../../session/results.js';
import type { CommandResult, Effect, Session, Task } from '../../session/session.js';
import { withoutPractice } from '../../session/trail.js';
import { begin } from './begin.js';
import type { Dealer, DealSearch } from './dealer.js';

/* Effects that look for a deal, and then put it in play. */

export type Dealing = { readonly dealer: Dealer };

export const dealAtRandom =
  (game: Game): Effect<Dealing> =>
  (session, { dealer }) =>
    searchFor(session, (search) => dealer.find(game, session.settings, search), 'this');

/** With no day, today's. */
export const dealDaily =
  (game: Game, wanted?: Day): Effect<Dealing> =>
  (session, { dealer }) => {
    const day = wanted ?? dealer.today;
    if (day > dealer.today) return refused(session, `The deal of ${day} is not out yet.`);
    const which = day === dealer.today ? "today's" : "that day's";
    return searchFor(session, (search) => dealer.daily(game, day, search), which);
  };

/** `which` names the deal, if it turns out to be the one in play. */
function searchFor(
  asking: Session,
  find: (search: DealSearch) => Promise<MatchWithNotes>,
  which: string,
): Task {
  return waitFor(
    'deal',
    async (host) => ok(await find({ ...host, shelves: allShelves(withoutPractice(asking)) })),
    (session, found): CommandResult => {
      const real = withoutPractice(session);
      return isSameProgress(found.match, real.match) && found.match.daily === real.match.daily
        ? told(real, `You are already playing ${which} deal.`)
        : begin(real, found);
    },
  );
}
