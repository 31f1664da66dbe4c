import { openArchive } from '../../source/features/archive/archive.js';
import { isWon } from '../../source/match/match.js';
import { ALL_GAMES } from './sessions.js';

const stateOf = (match) => (!match || match.history.isBlank ? 'unplayed' : isWon(match) ? 'won' : 'playing');

/** What the next run finds of a store whose one game is today's daily deal. */
export function dailyAsStored(platform) {
  const archive = openArchive(platform, ALL_GAMES);
  const { records } = archive;
  const shelves = archive.readShelves();
  const game = stateOf(shelves[0]?.match);
  const calendar = records.calendar();
  return {
    game,
    history: records
      .list()
      .matching({})
      .map(({ number, result }) => `${number} ${result.outcome}`),
    // A won game must be in a file of its own, since the next deal takes its place on the shelf.
    opened: stateOf(records.game(1, game === 'won' ? [] : shelves).value),
    day: calendar.stateOf(calendar.today),
    warnings: archive.stored.takeWarnings(),
  };
}

/** The only three states in which the game, the history and the calendar agree. */
export const AGREED = {
  unplayed: { game: 'unplayed', history: [], opened: 'unplayed', day: 'open', warnings: [] },
  playing: { game: 'playing', history: ['1 playing'], opened: 'playing', day: 'open', warnings: [] },
  won: { game: 'won', history: ['1 won'], opened: 'won', day: 'won', warnings: [] },
};
