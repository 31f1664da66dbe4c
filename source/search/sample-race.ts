import { itemAt, mean, sum } from '../basics/lists.js';

/** `merit` is what is known of a plan without the samples. */
export type Runner<T> = { readonly plan: T; readonly merit: number };

export type SampleRace<T> = {
  /** What a plan is worth in each of the first so many samples, which are the same for every plan. */
  worths(plan: T, count: number): readonly number[];
  /** Of a plan's mean worth, against its merit. */
  readonly weight: number;
  /** The samples of each round. */
  readonly rounds: readonly number[];
};

/** A plan that is this many standard errors behind the best gets no more samples. */
const CLEARLY_BEHIND = 1.2;
/** Samples that all go alike do not show that the next will: this is as if one of them had differed by so much. */
const UNSEEN_GAP = 0.3;
const SHARE_KEPT = 0.6;

/**
 * Tries plans on the same sampled deals, in rounds, so that most samples go to the close calls. It gives them best
 * first, each with the `bonus` that the samples add to its merit.
 */
export function raceOnSamples<T>(
  runners: ReadonlyArray<Runner<T>>,
  { worths, weight, rounds }: SampleRace<T>,
): Array<{ readonly plan: T; readonly bonus: number }> {
  type Entry = Runner<T> & { worths: readonly number[] };
  const entries = runners.map((runner): Entry => ({ ...runner, worths: [] }));
  /** On the samples that the first has had. */
  const gapsTo = (entry: Entry, leader: Entry): number[] =>
    entry.worths.map((worth, sample) => weight * (worth - itemAt(leader.worths, sample)));
  const isClearlyBehind = (entry: Entry, leader: Entry): boolean => {
    const gaps = gapsTo(entry, leader);
    const usual = mean(gaps);
    const squares = sum(gaps.map((gap) => (gap - usual) * (gap - usual))) + UNSEEN_GAP * UNSEEN_GAP;
    return leader.merit - entry.merit - usual > (CLEARLY_BEHIND * Math.sqrt(squares)) / gaps.length;
  };
  const score = (entry: Entry): number => entry.merit + weight * mean(entry.worths);

  let racing = entries;
  for (const count of rounds) {
    if (racing.length <= 1) break;
    for (const entry of racing) entry.worths = worths(entry.plan, count);
    racing = racing
      .toSorted((a, b) => score(b) - score(a))
      .slice(0, Math.ceil(racing.length * SHARE_KEPT))
      .filter((entry, _, [leader = entry]) => !isClearlyBehind(entry, leader));
  }
  const [winner] = racing;
  return entries
    .map((entry) => ({
      ...entry,
      bonus: winner && entry.worths.length > 0 ? mean(gapsTo(entry, winner)) : 0,
    }))
    .sort((a, b) => b.merit + b.bonus - a.merit - a.bonus);
}
