import { toGive } from '../../basics/phrases.js';
import { numberOf } from '../../language/arguments.js';
import { command } from '../../language/command.js';
import { isOver } from '../../match/match.js';
import { matchName } from '../../match/names.js';
import { refused, screen, withServices } from '../../session/results.js';
import { goBack } from '../../session/trail.js';
import { begin } from '../deals/begin.js';
import type { Dealing } from '../deals/dealing.js';
import { filterWords, type GameFilter, parseFilter } from '../records/game-list.js';
import { consult, type Consulting, GAME_NUMBER, withPastGame } from './consulting.js';

const GAMES_LISTED = 20;

export const showHistory = command({
  name: 'history',
  group: 'Results',
  summary: 'List your games',
  details: ['An outcome is won, lost or unfinished.'],
  takes: {
    usage: '[GAME] [OUTCOME]',
    parse: ({ words, session }) => parseFilter(words, session.games),
    complete: ({ session }) => filterWords(session.games),
  },
  run: withServices((session, filter: GameFilter, services: Consulting & { readonly hasScreens: boolean }) =>
    consult(session, services, 'history', (records) => {
      // The full screen reads the list itself, and a long one should not be read twice.
      const lines = services.hasScreens ? [] : ['History:', ...records.list().lines(filter, GAMES_LISTED)];
      return { session, reply: screen('history', lines, filter) };
    }),
  ),
});

export const replayGame = command({
  name: 'replay',
  group: 'Results',
  summary: 'Play game N of the history again, from its deal',
  takes: numberOf(GAME_NUMBER),
  run: withServices((session, number, services: Consulting & Dealing) =>
    withPastGame(session, services, number, ({ game, deal, daily, level, provenWinnable, start }) =>
      begin(
        session,
        services.dealer.open({ game, deal, daily, level, provenWinnable, start }),
        `Game ${number} again, from its deal.`,
      ),
    ),
  ),
});

export const resumeGame = command({
  name: 'resume',
  group: 'Results',
  summary: 'Go on with game N of the history',
  takes: numberOf(GAME_NUMBER),
  run: withServices((session, number, services: Consulting) =>
    withPastGame(session, services, number, (match) =>
      isOver(match)
        ? refused(session, `Game ${number} is over. ${toGive(`replay ${number}`)} deals it again.`)
        : begin(session, { match }, `Going on with ${matchName(match)}.`),
    ),
  ),
});

export const back = command({
  name: 'back',
  group: 'Games',
  summary: 'Return to the game that this one replaced',
  details: ['It works at any later move, and after a restart. The game that you leave is kept in its turn.'],
  run: withServices((session, _, { archive }: Consulting) =>
    goBack(archive && !session.practice ? archive.catchUp(session) : session),
  ),
});
