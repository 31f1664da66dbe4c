/** What the search counts against a position. They change only the order of the search, never its verdict. */
export type Weights = Readonly<Record<keyof typeof QUICK, number>>;

/** For the fewest positions to a win. `npm run tune:freecell` learns them. */
export const QUICK = {
  /** For each card that is not up, and more if it covers a lower one, or lies on a card that is not its parent. */
  card: 5.2,
  blocking: 2,
  loose: 6.6,
  /** For each card that covers the next card of a suit, the one after that, and the third. */
  overNext: 3.2,
  overSecond: 1.2,
  overThird: 0.1,
  /** For a column that is in use, and for each rank that its bottom card is short of a king. */
  column: 12.3,
  lowBase: 0.6,
  /** For a cell that is in use, for each rank of its card, and for having room to move only one card, or two. */
  cell: 10.7,
  cellRank: 0.7,
  noRoom: 15.8,
  littleRoom: 3.4,
  /** For each step from the start. */
  depth: 3.3,
  /** A step is scored before it is taken. These stand for what it may bring: an uncovered card that is wanted, or that has a place. */
  uncoversWanted: -10.4,
  uncoversFitting: -4.6,
  raising: 0,
  shifting: 14.7,
};

/** For the deals where those go astray. */
export const SECOND: Weights = {
  card: 3,
  blocking: 2.4,
  loose: 9.2,
  overNext: 2.5,
  overSecond: 0,
  overThird: 1.1,
  column: 15.3,
  lowBase: 0.5,
  cell: 13.7,
  cellRank: 0.4,
  noRoom: 26,
  littleRoom: 4.7,
  depth: 5,
  uncoversWanted: -15.4,
  uncoversFitting: -11.1,
  raising: 0.2,
  shifting: 30,
};

/** For a short win. */
export const SHORT: Weights = { ...QUICK, depth: 8 };
