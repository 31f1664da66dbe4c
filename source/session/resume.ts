import type { GameKind } from '../engine/game.js';
import type { Choices } from '../engine/option.js';
import type { SavedGame } from './formats/saved-game.js';
import type { Match } from './match.js';
import { openSession, withNewMatch, type Session } from './session.js';

/** What a run starts from: the games that it knows, its settings, and the unfinished game of each kind. */
export type Start = {
  readonly games: readonly GameKind[];
  readonly settings: Choices;
  readonly unfinished: readonly SavedGame[];
};

function sessionAt(match: Match, { games, settings, unfinished }: Start): Session {
  const shelved = unfinished.map((saved) => saved.match).filter(({ game }) => game.kind !== match.game.kind);
  return openSession(games, settings, { match, shelved });
}

/** The unfinished game of that kind, or with no kind the one saved last. */
export function resumeSession(start: Start, kind: GameKind | undefined): Session | undefined {
  const saved = start.unfinished.findLast(({ match }) => !kind || match.game.kind === kind);
  if (!saved?.replaced) return saved && sessionAt(saved.match, start);
  return withNewMatch(sessionAt(saved.replaced, start), saved.match);
}

/** The match takes the place of the unfinished game of its kind, which `undo` then brings back. */
export function beginSession(start: Start, match: Match): Session {
  const previous = resumeSession(start, match.game.kind);
  return previous ? withNewMatch(previous, match) : sessionAt(match, start);
}
