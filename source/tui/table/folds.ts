import { cheapest, clamp, itemAt, sum, upTo } from '../../basics/lists.js';
import type { Card } from '../../cards/card.js';
import { type PileView, runsOf } from '../../match/view.js';

/* How a pile that is too tall for its room makes do with fewer rows. */

/** What one row of a spread pile shows: a card, or several. */
export type CardRow = {
  readonly card?: Card;
  /** The cards that it stands for, if there are several. */
  readonly folded?: readonly Card[];
  /** How it tells them: a part of a run as "Q-5", or two cards side by side. Otherwise it gives only their number. */
  readonly spelledAs?: 'range' | 'pair';
};

export const cardsIn = ({ card, folded }: CardRow): readonly Card[] => folded ?? (card ? [card] : []);

/** Whether it hides which cards it stands for. */
export const isBlind = ({ folded, spelledAs }: CardRow): boolean => folded !== undefined && !spelledAs;

/** A row this wide has room for a range with its suit, or for two cards. */
const WIDTH_FOR_TWO = 4;

/** A row for each card, as far as there are rows. The top card always has its own. */
export function foldedTo(rows: number, pile: PileView, width: number): CardRow[] {
  const { cards, runHeads } = pile;
  const all = cards.map((card): CardRow => ({ card }));
  if (cards.length <= rows) return all;
  if (rows < 2) return all.slice(-1);
  if (!runHeads) return withBlindFold(all, rows, pile);
  const ranged = withRanges(runsOf(pile), cards.length - rows, width);
  return withBlindFold(width < WIDTH_FOR_TWO ? ranged : withPairs(ranged, rows, pile), rows, pile);
}

/**
 * Saves up to so many rows. The buried runs lose their middles first, then their last cards, and then their heads if a
 * range can show its suit. The run that can move keeps both its ends.
 */
function withRanges(runs: readonly Card[][], wanted: number, width: number): CardRow[] {
  const counts = runs.map(() => 1);
  let lacking = wanted;
  const foldAllBut = (kept: number) => (index: number) => {
    const more = clamp(itemAt(runs, index).length - kept - itemAt(counts, index), 0, lacking);
    counts[index] = itemAt(counts, index) + more;
    lacking -= more;
  };
  const buried = upTo(runs.length - 1);
  for (const kept of width < WIDTH_FOR_TWO ? [2, 1] : [2, 1, 0]) buried.forEach(foldAllBut(kept));
  foldAllBut(2)(runs.length - 1);

  return runs.flatMap((run, index) => {
    const [rows, count] = [run.map((card): CardRow => ({ card })), itemAt(counts, index)];
    const first = Number(count < run.length);
    return count < 2
      ? rows
      : rows.toSpliced(first, count, { folded: run.slice(first, first + count), spelledAs: 'range' });
  });
}

/** Buried cards share rows, the deepest first. */
function withPairs(given: readonly CardRow[], rows: number, { movable, seenThrough }: PileView): CardRow[] {
  const paired = [...given];
  for (let index = 0; index < paired.length - 2 && paired.length > rows; index++) {
    const [lower, upper] = [paired[index]?.card, paired[index + 1]?.card];
    if (
      lower &&
      upper &&
      !movable.includes(upper) &&
      seenThrough.includes(lower) === seenThrough.includes(upper)
    ) {
      paired.splice(index, 2, { folded: [lower, upper], spelledAs: 'pair' });
    }
  }
  return paired;
}

/** It spares the cards that can be picked up before any other; of a build that is itself too long, the one at its head. */
function withBlindFold(given: CardRow[], rows: number, { cards, movable }: PileView): CardRow[] {
  if (given.length <= rows) return given;
  const count = given.length - rows + 1;
  const from = (start: number): Card[] => given.slice(start, start + count).flatMap(cardsIn);
  const worth = (card: Card): number => (card === movable[0] ? cards.length : Number(movable.includes(card)));
  // Of equal places, the fold takes the second row, which keeps the pile's two ends in sight.
  const starts = [...upTo(rows - 1).slice(1), 0];
  const start = cheapest(starts, (each) => sum(from(each).map(worth))) ?? 0;
  return given.toSpliced(start, count, { folded: from(start) });
}
