import { isSameProgress, isUnderWay, type Match } from '../../match/match.js';
import { matchesOn, type Replaced, type Shelf } from '../../match/shelves.js';

/** Three versions of one shelf. Comparing them shows which copy of the program changed what. */
export type Versions = {
  /** The shelf as this copy of the program last read or saved it. */
  readonly known: Shelf | undefined;
  /** The shelf as this copy has it now. */
  readonly mine: Shelf | undefined;
  /** What the file holds, which another copy may have changed. */
  readonly stored: Shelf | undefined;
};

export const holds = (shelf: Shelf | undefined, match: Match): boolean =>
  matchesOn(shelf).some((each) => isSameProgress(each, match));

/** Whether the file had this game when we last looked, and another copy has since played on in it or dropped it. */
export const isOutdated = ({ known, stored }: Omit<Versions, 'mine'>, match: Match): boolean =>
  stored !== undefined && holds(known, match) && !holds(stored, match);

/**
 * The shelf to save: this copy's, plus the unfinished games that other copies have put in the file, which
 * are kept for `back`. A replaced game that another copy has played on is kept only in its newer state.
 */
export function mergeShelves(versions: Versions): Shelf | undefined {
  const { known, mine, stored } = versions;
  const all = stored ? [{ match: stored.match, isPushedAside: true }, ...stored.replaced] : [];
  /** Whether another copy saved this game last: it is current or pushed aside in the file, and was not our current one. */
  const isTheirs = (match: Match): boolean =>
    all.some((each) => each.isPushedAside && isSameProgress(each.match, match)) &&
    !(known && isSameProgress(known.match, match));
  const theirs = all.filter(
    ({ match }) => isUnderWay(match) && !holds(mine, match) && (isTheirs(match) || !holds(known, match)),
  );
  if (!mine) return theirs[0] && { match: theirs[0].match, replaced: theirs.slice(1) };
  const own = mine.replaced
    .filter(({ match }) => !isOutdated(versions, match))
    .map((each) => (isTheirs(each.match) ? { ...each, isPushedAside: true } : each));
  const isWorthKeeping = ({ match }: Replaced): boolean => theirs.length === 0 || isUnderWay(match);
  return { ...mine, replaced: [...own.filter(isWorthKeeping), ...theirs] };
}
