import { FEW_UNSEEN } from '../../../search/fair-coach.js';
import type { Round } from '../../../search/lookahead.js';
import type { StoredWeights } from '../../../search/network.js';
import {
  type Habits,
  IN_THREES,
  IN_THREES_WITH_FEW_PASSES,
  ONE_AT_A_TIME,
  ONE_AT_A_TIME_WITH_FEW_PASSES,
} from '../solver/quick/habits.js';
import { FEW_RECYCLES } from './inputs.js';
import type { Breadth } from './plans.js';
import type { State } from './state.js';
import type { Taste } from './valuer.js';
import LEARNT from './weights.json' with { type: 'json' };

export type StyleName = 'draw1' | 'draw3' | 'draw1FewPasses' | 'draw3FewPasses';

/** What `npm run tune` learns for a style. */
export type Learnt = StoredWeights & { readonly fit: readonly number[] };

/** How the coach plays one kind of rules. */
export type Style = {
  readonly name: StyleName;
  readonly hasFewPasses: boolean;
  readonly taste: Taste;
  readonly habits: Habits;
  /** How far it looks for plans after a card that is only imagined. */
  readonly imagined: Breadth;
  /** How the learnt value picks the plans that go on to the samples. */
  readonly finalists: Round;
  /** Of a plan's worth in the samples, against its learnt value. */
  readonly sampleWeight: number;
  /** Of the costs in costs.ts, against the learnt value. */
  readonly costWeight: number;
  /** With no more cards unseen than this, it looks two cards ahead. */
  readonly unseenForTwoAhead: number;
  /** The samples in each round of a race, once the deck has been seen. */
  readonly sampleRounds: readonly number[];
  /** And while it is still looking through the deck. None where no choice is then for good. */
  readonly earlyRounds: readonly number[];
};

/** Where every card that goes up counts: in Vegas, and where most games are lost. */
export const KEEN_ON_PROGRESS = 0.4;

const A_GLANCE: Breadth = { plans: 8, states: 24, mostStates: 100 };

const DRAW_1: Style = {
  name: 'draw1',
  hasFewPasses: false,
  taste: { progress: 0.02, take: 0.003, turn: 0.005, draw: 0.001 },
  habits: ONE_AT_A_TIME,
  imagined: A_GLANCE,
  finalists: { depth: 1, plans: 6, margin: 0.14 },
  sampleWeight: 1,
  costWeight: 0.6,
  unseenForTwoAhead: 13,
  sampleRounds: [16, 32, 64, 128],
  earlyRounds: [],
};

const DRAW_3: Style = {
  name: 'draw3',
  hasFewPasses: false,
  taste: { progress: 0.02, take: 0.008, turn: 0.002, draw: 0.009 },
  habits: IN_THREES,
  imagined: { ...A_GLANCE, mostStates: 400 },
  finalists: { depth: 1, plans: 6, margin: 0.15 },
  sampleWeight: 1.5,
  costWeight: 1.1,
  unseenForTwoAhead: 0,
  sampleRounds: [10, 20, 40, 80],
  earlyRounds: [10, 20, 40],
};

const FEW_PASSES = {
  hasFewPasses: true,
  imagined: A_GLANCE,
  taste: { progress: KEEN_ON_PROGRESS, take: 0, turn: 0, draw: 0.0001 },
  unseenForTwoAhead: 0,
};

const inEveryPass = (rounds: readonly number[]): Pick<Style, 'sampleRounds' | 'earlyRounds'> => ({
  sampleRounds: rounds,
  earlyRounds: rounds,
});

const DRAW_1_FEW_PASSES: Style = {
  ...FEW_PASSES,
  name: 'draw1FewPasses',
  habits: ONE_AT_A_TIME_WITH_FEW_PASSES,
  finalists: { depth: 1, plans: 8, margin: 0.45 },
  sampleWeight: 5,
  costWeight: 0,
  ...inEveryPass([32, 64, 128, 256]),
};

const DRAW_3_FEW_PASSES: Style = {
  ...FEW_PASSES,
  name: 'draw3FewPasses',
  habits: IN_THREES_WITH_FEW_PASSES,
  finalists: { depth: 0, plans: 14, margin: 1 },
  sampleWeight: 8,
  costWeight: 3,
  ...inEveryPass([20, 40, 80, 160]),
};

export function styleFor({ draw, recycles }: State): Style {
  if (recycles > FEW_RECYCLES) return draw === 1 ? DRAW_1 : DRAW_3;
  return draw === 1 ? DRAW_1_FEW_PASSES : DRAW_3_FEW_PASSES;
}

export const learntFor = ({ name }: Style): Learnt => LEARNT[name];

const TO_THE_END: Round = { depth: FEW_UNSEEN, plans: 8, margin: 1 };
const TWO_AHEAD: Round = { depth: 2, plans: 3, margin: 0.05, mostChance: 0.985 };

export function roundsFor({ finalists, unseenForTwoAhead }: Style, unseen: number): Round[] {
  if (unseen <= FEW_UNSEEN) return [TO_THE_END];
  return unseen <= unseenForTwoAhead ? [finalists, TWO_AHEAD] : [finalists];
}

export function sampleRoundsFor(style: Style, { unseenCount, unseenInDeck }: State): readonly number[] {
  if (unseenCount <= FEW_UNSEEN) return [];
  return unseenInDeck === 0 ? style.sampleRounds : style.earlyRounds;
}
