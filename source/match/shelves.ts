import type { GameKind } from '../engine/game.js';
import { isSameProgress, isUnderWay, type Match } from './match.js';

/** A game that another has taken the place of. `back` returns to it. */
export type Replaced = {
  readonly match: Match;
  /** Another copy of the program saved over it. The player did not leave it, so it is kept through new deals. */
  readonly isPushedAside: boolean;
};

/** The games of one kind, such as Klondike: the current one, and the replaced ones in the order `back` visits them. */
export type Shelf = {
  readonly match: Match;
  readonly replaced: readonly Replaced[];
  /** Set when the player has switched here from another kind of game: that kind's name, for `back`. */
  readonly cameFrom?: string;
};

/** The shelf in play, and one for each other kind of game that has been played. */
export type Shelves = Shelf & { readonly others: readonly Shelf[] };

const kindOf = ({ match }: Shelf): GameKind => match.game.kind;
const putAside = (match: Match): Replaced => ({ match, isPushedAside: false });

export const matchesOn = (shelf: Shelf | undefined): Match[] =>
  shelf ? [shelf.match, ...shelf.replaced.map(({ match }) => match)] : [];

/** Every shelf as a list, with the one in play last. */
export const allShelves = ({ match, replaced, cameFrom, others }: Shelves): Shelf[] => [
  ...others,
  { match, replaced, cameFrom },
];

export const shelfOf = (shelves: readonly Shelf[], kind: GameKind): Shelf | undefined =>
  shelves.find((shelf) => kindOf(shelf) === kind);

export const inPlay = ({ match, replaced, cameFrom }: Shelf, all: readonly Shelf[]): Shelves => ({
  match,
  replaced,
  cameFrom,
  others: all.filter((shelf) => kindOf(shelf) !== match.game.kind),
});

/** The unfinished game that this match would take the place of. */
export function wouldReplace(all: readonly Shelf[], match: Match): Match | undefined {
  const old = shelfOf(all, match.game.kind)?.match;
  return old && isUnderWay(old) && !isSameProgress(old, match) ? old : undefined;
}

/**
 * Makes the match the current game of its kind, and keeps the game that it replaces for `back`. An unfinished
 * game that is already kept is dropped only to make room for another unfinished one, never for one that is
 * won or has had no move.
 */
export function withMatchInPlay(all: readonly Shelf[], match: Match): Shelves {
  const old = shelfOf(all, match.game.kind);
  const waiting = (old?.replaced ?? []).filter((each) => !isSameProgress(each.match, match));
  const unfinished = wouldReplace(all, match);
  if (unfinished) {
    const replaced = [putAside(unfinished), ...waiting.filter(({ isPushedAside }) => isPushedAside)];
    return inPlay({ match, replaced }, all);
  }
  const last = all.at(-1);
  const isAnyUnfinished = waiting.some((each) => isUnderWay(each.match));
  const replaced =
    !old || isAnyUnfinished || isSameProgress(old.match, match) ? waiting : [putAside(old.match)];
  return inPlay({ match, replaced, cameFrom: last && last !== old ? kindOf(last).name : undefined }, all);
}

/**
 * `back` returns to the kind of game that the player came from, or else to the first replaced game. The game
 * being left goes to the end of the replaced ones, so repeating `back` visits each in turn.
 */
export function afterGoingBack(shelves: Shelves): Shelves | undefined {
  const { match, replaced, cameFrom, others } = shelves;
  const origin = others.find((shelf) => kindOf(shelf).name === cameFrom);
  if (origin) {
    const wayBack = origin.replaced.length === 0 ? match.game.kind.name : undefined;
    return inPlay({ ...origin, cameFrom: wayBack }, [...others, { match, replaced }]);
  }
  const [next, ...rest] = replaced;
  const left = isUnderWay(match) || rest.length === 0 ? [putAside(match)] : [];
  return next && inPlay({ match: next.match, replaced: [...rest, ...left] }, others);
}
