/** How the quick search orders its steps: the higher, the sooner. */
export type Merits = Readonly<Record<keyof typeof ONE_AT_A_TIME.merits, number>>;

/** How the quick search goes about one kind of rules. */
export type Habits = {
  readonly hasFewPasses?: boolean;
  readonly merits: Merits;
  /** For one search. */
  readonly positions: number;
  /** What a win loses of its worth if it takes all those positions, as a player might miss it. */
  readonly slowWin: number;
  /** The worth of a loss that had no cards left to get at. */
  readonly nearWin: number;
};

/** These weigh how a step regroups the deck, which single draws never do. */
const WITHOUT_THREES = {
  lateInDeck: 0,
  recycle: 0,
  skips: 0,
  opensNeeded: 0,
  opens: 0,
  closesNeeded: 0,
  closes: 0,
};

export const ONE_AT_A_TIME = {
  merits: {
    depth: 6,
    clearForKing: 32,
    clear: -10,
    place: 0,
    placeNeeded: 39,
    raise: 0,
    raiseNeeded: 14,
    raiseSafe: 0,
    loose: 3,
    looseNeeded: 20,
    pull: 29,
    rival: -30,
    ...WITHOUT_THREES,
  },
  positions: 100,
  slowWin: 0.4,
  nearWin: 0.13,
};

export const IN_THREES: Habits = {
  merits: {
    depth: 3,
    clearForKing: 40,
    clear: -8,
    place: 26,
    placeNeeded: 38,
    raise: 20,
    raiseNeeded: 37,
    raiseSafe: 26,
    loose: 0,
    looseNeeded: -5,
    pull: 50,
    rival: -12,
    lateInDeck: 0.5,
    recycle: -12,
    skips: -8,
    opensNeeded: 14,
    opens: 4,
    closesNeeded: -21,
    closes: -10,
  },
  positions: 200,
  slowWin: 0.34,
  nearWin: 0.26,
};

export const IN_THREES_WITH_FEW_PASSES: Habits = {
  hasFewPasses: true,
  merits: {
    depth: 5,
    clearForKing: 49,
    clear: -21,
    place: 45,
    placeNeeded: 42,
    raise: 27,
    raiseNeeded: 33,
    raiseSafe: 11,
    loose: -14,
    looseNeeded: -5,
    pull: 44,
    rival: 0,
    lateInDeck: -3,
    recycle: -79,
    skips: -62,
    opensNeeded: 18,
    opens: 5,
    closesNeeded: -16,
    closes: -13,
  },
  positions: 240,
  slowWin: 0.3,
  nearWin: 0.4,
};

export const ONE_AT_A_TIME_WITH_FEW_PASSES: Habits = {
  hasFewPasses: true,
  merits: {
    depth: 5,
    clearForKing: 58,
    clear: -25,
    place: 25,
    placeNeeded: 40,
    raise: 22,
    raiseNeeded: 40,
    raiseSafe: 35,
    loose: -12,
    looseNeeded: 15,
    pull: 12,
    rival: 8,
    ...WITHOUT_THREES,
  },
  positions: 120,
  slowWin: 0,
  nearWin: 0.7,
};
