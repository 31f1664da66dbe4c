import type { GameKind } from '../engine/game.js';
import { isSameProgress, isUnderWay, type Match } from './match.js';

/** A game that `back` leads to. */
export type Replaced = {
  readonly match: Match;
  /** Another copy of the program saved over it. Nobody asked for that, so no new deal drops it. */
  readonly isPushedAside: boolean;
};

/** The games of one kind: the latest, and those that it took the place of, the next for `back` first. */
export type Shelf = {
  readonly match: Match;
  readonly replaced: readonly Replaced[];
  /** The kind of game that was on the screen before, if `back` should lead there. */
  readonly cameFrom?: string;
};

/** The shelf in play, and one for each other kind of game that has been played. */
export type Shelves = Shelf & { readonly others: readonly Shelf[] };

const kindOf = ({ match }: Shelf): GameKind => match.game.kind;
const putAside = (match: Match): Replaced => ({ match, isPushedAside: false });

export const matchesOn = (shelf: Shelf | undefined): Match[] =>
  shelf ? [shelf.match, ...shelf.replaced.map(({ match }) => match)] : [];

/** The one in play comes last. */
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

/** The match takes the place of the one of its kind. Only another unfinished game makes `back` forget one. */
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

/** The game that is left joins the end of the row, so going back often enough reaches every game. */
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
