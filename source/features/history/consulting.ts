import { toGive } from '../../basics/phrases.js';
import type { Match } from '../../match/match.js';
import { allShelves } from '../../match/shelves.js';
import type { Platform } from '../../services/platform.js';
import { told, unlessRefused } from '../../session/results.js';
import type { CommandResult, Session } from '../../session/session.js';
import { withoutPractice } from '../../session/trail.js';
import { type Archive, NO_HOME } from '../archive/archive.js';
import type { Records } from '../archive/records.js';

export type Consulting = {
  readonly platform: Pick<Platform, 'folders'>;
  readonly archive: Archive | undefined;
};

/** Hands over the records, brought up to date. `instead` is the program's command that piped play is pointed to. */
export function consult<S>(
  session: Session,
  { platform, archive }: Consulting,
  instead: 'stats' | 'history' | 'habits',
  use: (records: Records) => CommandResult<S>,
): CommandResult<S> {
  if (!archive) {
    return told(
      session,
      platform.folders ? `Piped play keeps no results. Run "solitaire ${instead}" for yours.` : NO_HOME,
    );
  }
  archive.checkpoint(withoutPractice(session));
  return use(archive.records);
}

export const GAME_NUMBER = `a game's number in ${toGive('history')}`;

export const withPastGame = <S>(
  session: Session,
  services: Consulting,
  number: number,
  use: (match: Match) => CommandResult<S>,
): CommandResult<S> =>
  consult(session, services, 'history', (records) =>
    unlessRefused(session, records.game(number, allShelves(withoutPractice(session))), use),
  );
