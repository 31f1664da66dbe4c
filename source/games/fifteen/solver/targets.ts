import { lowestBit } from '../../../basics/bits.js';
import { KING } from '../../../cards/card.js';
import { type FifteenRules, SPARE_PILES } from '../rules/options.js';
import {
  type Discipline,
  type PackedPile,
  type PackedPosition,
  PILE_SLOTS,
  roomIn,
  sizeOf,
  topOf,
  topRunOf,
  withoutTop,
} from './packed.js';

/** For each pile, a bit for each pile that its card should try. A module's constants are quicker to reach than fields. */
export const targets = new Int32Array(PILE_SLOTS);
/** For each rank, a bit for each pile that has it on top, and room. */
const takers = new Int32Array(KING + 1);

/** Fills `targets`, and gives a bit for each pile that has any. */
export function listTargets(piles: PackedPosition, rules: FifteenRules, discipline: Discipline): number {
  const { relaxed } = rules;
  const pileCount = rules.ranks + SPARE_PILES;
  // Piles are in falling order, so those with room come last, and the empty ones last of all.
  let used = pileCount;
  while (piles[used - 1] === 0) used--;
  let withRoom = 0;
  for (let rank = 1; rank <= KING; rank++) takers[rank] = 0;
  for (let target = used - 1; target >= 0 && roomIn(piles[target]!) > 0; target--) {
    takers[topOf(piles[target]!)]! |= 1 << target;
    withRoom |= 1 << target;
  }
  let sources = 0;
  for (let source = 0; source < used; source++) {
    const from = piles[source]!;
    let own = (relaxed ? withRoom : takers[discipline.leavingRank(from)]!) & ~(1 << source);
    // Under the full rule, a pile of one rank already takes all that its two halves could.
    if (used < pileCount && sizeOf(from) > (relaxed ? 1 : topRunOf(from))) own |= 1 << used;
    targets[source] = own;
    sources |= (-own >>> 31) << source;
  }
  return sources;
}

/** For stacks under the full rule: drops sources and targets, but leaves the first move of some shortest win. */
export function narrowed(piles: PackedPosition, sources: number): number {
  let kept = 0;
  for (let unseen = sources; unseen !== 0; unseen &= unseen - 1) {
    const source = lowestBit(unseen);
    let room = 0;
    for (let rest = targets[source]!; rest !== 0; rest &= rest - 1) {
      const target = lowestBit(rest);
      if (isHome(piles, piles[target]!)) {
        targets[source] = 1 << target;
        return 1 << source;
      }
      room += roomIn(piles[target]!);
    }
    // Moving a part of a run uncovers nothing, so it can wait until all of it can go.
    if (room >= topRunOf(piles[source]!)) kept |= 1 << source;
  }
  return kept;
}

const isOneRank = (pile: PackedPile): boolean => topRunOf(pile) === sizeOf(pile);

/**
 * Whether a rank may as well end in this pile, so that its cards can go there at once. That is so if the pile holds
 * half of the rank and nothing else, and could be emptied only into another such pile.
 */
function isHome(piles: PackedPosition, pile: PackedPile): boolean {
  if (sizeOf(pile) < 2 || !isOneRank(pile)) return false;
  let roomOnMixedPiles = 0;
  for (let index = 0; piles[index] !== 0; index++) {
    for (let part = piles[index]!; part !== 0; part = withoutTop(part)) {
      if (topOf(part) === topOf(pile) && !isOneRank(part)) roomOnMixedPiles += roomIn(part);
    }
  }
  return roomOnMixedPiles < sizeOf(pile);
}
