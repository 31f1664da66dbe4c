/** What a pile scores for each of these. They set the order of a search, and never its verdict. */
export type Weights = {
  readonly gap: number;
  /** So a finished run earns 13 times the opposite. */
  readonly card: number;
  readonly faceDown: number;
  /** The square of their number. */
  readonly faceDownSquared: number;
  readonly anyFaceDown: number;
  /** A top card that has just turned up. */
  readonly unseen: number;
  /** A card on the next rank of another suit, and for each rank that it is above a seven. */
  readonly onOtherSuit: number;
  readonly rankOnOtherSuit: number;
  /** A card on a higher rank than the next, and on its own or a lower one. */
  readonly onHigher: number;
  readonly onLower: number;
  /** For each rank above a seven: of a card that lies on one that it does not follow, and of one on the table. */
  readonly rankOutOfOrder: number;
  readonly rankOnTable: number;
  readonly kingOnCard: number;
  readonly kingOnTable: number;
  readonly aceOnTop: number;
  /** A run of one suit, times its length squared, and each card of one that a king heads. */
  readonly run: number;
  readonly inKingsRun: number;
  /** A pile that shows one run and nothing else, with and without face-down cards. */
  readonly soleRunOnCards: number;
  readonly soleRunOnTable: number;
  /** A pile whose face-up cards all go down by one, in any suits. */
  readonly inOrder: number;
  /** Each run but the first that lies over a face-down card. */
  readonly overFaceDown: number;
  /** Divided by the work of emptying the pile. */
  readonly nearGap: number;
  /** Each move on the way. */
  readonly move: number;
};

/** The finer ones are 0, so that positions which differ little score the same, and most of them are passed over. */
export const SOLVER_WEIGHTS: Weights = {
  gap: 243,
  card: -88,
  faceDown: -320,
  faceDownSquared: 0,
  anyFaceDown: -143,
  unseen: 0,
  onOtherSuit: -288,
  rankOnOtherSuit: 0,
  onHigher: -131,
  onLower: -127,
  rankOutOfOrder: 0,
  rankOnTable: 0,
  kingOnCard: -42,
  kingOnTable: 0,
  aceOnTop: 0,
  run: 6,
  inKingsRun: 0,
  soleRunOnCards: 82,
  soleRunOnTable: 82,
  inOrder: 0,
  overFaceDown: -32,
  nearGap: 0,
  move: -60,
};

const NAMES = Object.keys(SOLVER_WEIGHTS) as Array<keyof Weights>;

export const weightsOf = (value: (name: keyof Weights) => number): Weights =>
  Object.fromEntries(NAMES.map((name) => [name, value(name)])) as Weights;
