import type { KlondikeRules } from '../rules/options.js';

/** How the quick search orders its steps: the higher, the sooner. */
export type Merits = Readonly<Record<keyof typeof ONE_AT_A_TIME.merits, number>>;
/** What the coach charges a plan for each thing in it, as a share of its score. */
export type Costs = Readonly<Record<keyof typeof ONE_AT_A_TIME.costs, number>>;

/** All the figures of the coach for one kind of rules. `npm run tune` learns the costs and the calibration. */
export type Style = {
  readonly hasFewPasses?: boolean;
  readonly merits: Merits;
  readonly costs: Costs;
  /** Positions for one quick search. */
  readonly positions: number;
  /** Samples for every plan in the first round. Each later round has twice as many, for fewer plans. */
  readonly samples: number;
  /** The weights of the signs in chance.ts. */
  readonly calibration: readonly number[];
};

const ONE_AT_A_TIME = {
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
    lateInDeck: 0,
    recycle: 0,
    skips: 0,
    opensNeeded: 0,
    opens: 0,
    closesNeeded: 0,
    closes: 0,
  },
  costs: {
    place: 0.0442,
    placeRival: 0.0518,
    placeLastSpot: 0.0652,
    placeKing: 0.042,
    placeFar: -0.0079,
    raise: 0.0513,
    raiseNeeded: 0.0311,
    raiseSafe: -0.0218,
    raiseLoose: -0.0043,
    clear: 0.0199,
    depth: -0.0046,
    turnRival: -0.0344,
    turnNeeded: 0.0205,
    turnsLeft: 0.0015,
    recycle: 0.0228,
    unseenDraw: 0.0271,
    draw: 0.0044,
    slowWin: 0.4342,
    nearWin: 0.1263,
  },
  positions: 150,
  samples: 16,
  calibration: [0.323, 0.249, 1.329, -0.367, -0.601, 0.285, 0.005],
};

const IN_THREES: Style = {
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
  costs: {
    place: 0.0121,
    placeRival: 0.059,
    placeLastSpot: 0.0489,
    placeKing: 0.0181,
    placeFar: 0.0114,
    raise: 0.0388,
    raiseNeeded: 0.0149,
    raiseSafe: -0.0148,
    raiseLoose: 0.0254,
    clear: 0.0067,
    depth: -0.0065,
    turnRival: -0.003,
    turnNeeded: 0.0013,
    turnsLeft: 0.024,
    recycle: -0.0155,
    unseenDraw: 0.0216,
    draw: 0.0105,
    slowWin: 0.3432,
    nearWin: 0.2646,
  },
  positions: 200,
  samples: 16,
  calibration: [-0.115, 0.175, 1.469, -0.045, -0.617, 0.155, -0.002],
};

const FEW_PASSES = {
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
  lateInDeck: 0,
  recycle: 0,
  skips: 0,
  opensNeeded: 0,
  opens: 0,
  closesNeeded: 0,
  closes: 0,
};
const FEW_COSTS = {
  place: 0,
  placeRival: 0.01,
  placeLastSpot: 0,
  placeKing: 0,
  placeFar: 0,
  raise: 0,
  raiseNeeded: 0.01,
  raiseSafe: -0.01,
  raiseLoose: 0.01,
  clear: 0.01,
  depth: 0,
  turnRival: 0,
  turnNeeded: 0,
  turnsLeft: 0,
  recycle: 0,
  unseenDraw: 0.01,
  draw: 0,
  slowWin: 0,
  nearWin: 0.7,
};

const ONE_PASS: Style = {
  hasFewPasses: true,
  merits: FEW_PASSES,
  costs: FEW_COSTS,
  positions: 80,
  samples: 28,
  calibration: [0.034, 1.001, 0.335, -0.35, -0.063, 0.361, -0.04],
};

const SOME_PASSES: Style = {
  ...ONE_PASS,
  positions: 120,
  calibration: [0.7, 0.93, 0.016, 0.012, 0.106, 0.051, -0.559],
};

/** With more passes than this, the limit seldom matters. */
const FEW = 9;

export const styleFor = ({ draw, passes }: KlondikeRules): Style =>
  passes === 1 ? ONE_PASS : passes <= FEW ? SOME_PASSES : draw === 1 ? ONE_AT_A_TIME : IN_THREES;
