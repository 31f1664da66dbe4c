import type { Round } from '../../../search/lookahead.js';
import type { StoredWeights } from '../../../search/network.js';
import { FEW_RECYCLES } from './inputs.js';
import { type Habits, IN_THREES, ONE_AT_A_TIME, WITH_FEW_PASSES } from './quick/habits.js';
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
  /** Of a plan's worth in the samples, against its learnt value. */
  readonly sampleWeight: number;
  /** Of the costs in costs.ts, against the learnt value. */
  readonly costWeight: number;
  /** With no more cards unseen than this, it looks two cards ahead. */
  readonly unseenForTwoAhead: number;
  /** See `chanceFrom`. */
  readonly temper: number;
  /** Whether it races plans while it is still looking through the deck, when a wrong choice may be for good. */
  readonly samplesUnseenDeck: boolean;
  /** The samples in each round of a race. */
  readonly sampleRounds: readonly number[];
};

/** Where every card that goes up counts: in Vegas, and where most games are lost. */
export const KEEN_ON_PROGRESS = 0.4;

const FEW_PASSES = {
  hasFewPasses: true,
  taste: { progress: KEEN_ON_PROGRESS, take: 0, turn: 0, draw: 0.0001 },
  habits: WITH_FEW_PASSES,
  samplesUnseenDeck: true,
  sampleWeight: 4,
  temper: 1,
  costWeight: 0,
  unseenForTwoAhead: 0,
  sampleRounds: [24, 48, 96, 192],
};

const DRAW_1: Style = {
  name: 'draw1',
  hasFewPasses: false,
  taste: { progress: 0.02, take: 0.003, turn: 0.005, draw: 0.001 },
  habits: ONE_AT_A_TIME,
  samplesUnseenDeck: false,
  sampleWeight: 0.6,
  temper: 0.92,
  costWeight: 0,
  unseenForTwoAhead: 13,
  sampleRounds: [16, 32, 64, 128],
};

const DRAW_3: Style = {
  name: 'draw3',
  hasFewPasses: false,
  taste: { progress: 0.02, take: 0.009, turn: 0.002, draw: 0.0105 },
  habits: IN_THREES,
  samplesUnseenDeck: true,
  sampleWeight: 2.5,
  temper: 0.8,
  costWeight: 2.2,
  unseenForTwoAhead: 0,
  sampleRounds: [14, 28, 56, 112],
};

const DRAW_1_FEW_PASSES: Style = { name: 'draw1FewPasses', ...FEW_PASSES };
const DRAW_3_FEW_PASSES: Style = { name: 'draw3FewPasses', ...FEW_PASSES };

export function styleFor({ draw, recycles }: State): Style {
  if (recycles > FEW_RECYCLES) return draw === 1 ? DRAW_1 : DRAW_3;
  return draw === 1 ? DRAW_1_FEW_PASSES : DRAW_3_FEW_PASSES;
}

export const learntFor = ({ name }: Style): Learnt => LEARNT[name];

/** With so few cards unseen, it looks through all their orders to the end of the game. */
export const FEW_UNSEEN = 4;

const TO_THE_END: Round = { depth: FEW_UNSEEN, plans: 8, margin: 1 };
const TWO_AHEAD: Round = { depth: 2, plans: 3, margin: 0.05 };

/** The more that the samples will count, the more plans are kept for them. */
export function roundsFor({ sampleWeight, unseenForTwoAhead }: Style, unseen: number): Round[] {
  if (unseen <= FEW_UNSEEN) return [TO_THE_END];
  const oneAhead = { depth: 1, plans: sampleWeight > 1 ? 8 : 6, margin: 0.05 + 0.1 * sampleWeight };
  return unseen <= unseenForTwoAhead ? [oneAhead, TWO_AHEAD] : [oneAhead];
}
