import { itemAt, sum, upTo } from '../../source/basics/lists.js';
import { chanceFrom } from '../../source/search/logistic.js';

/** The moves from one new card to the next, which share a chance, and the signs that it is read from. */
export type Stretch = { readonly signs: readonly number[]; moves: number };

export type GameRecord = { readonly stretches: readonly Stretch[]; readonly won: boolean };

/**
 * The λ of TD(λ): how much a chance is fitted to what came later, rather than to the next chance. Fitted to the
 * result alone, it follows the luck of a few hundred games, and swings more than the news warrants.
 */
const FORESIGHT = 0.8;
const STEPS = 30;
const SWEEPS = 2000;
/** Holds a weight near zero where its sign says little. */
const STIFFNESS = 5;
const DIGITS = 3;

type Lesson = Stretch & { readonly chance: number; readonly target: number };

/** The weights of the signs, by Newton's method. */
export function fitChance(games: readonly GameRecord[]): number[] {
  let fit = itemAt(
    games.flatMap(({ stretches }) => stretches),
    0,
  ).signs.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const lessons = games.flatMap((game) => lessonsOf(game, fit));
    fit = improved(fit, lessons);
  }
  return fit.map((weight) => Number(weight.toFixed(DIGITS)));
}

function lessonsOf({ stretches, won }: GameRecord, fit: readonly number[]): Lesson[] {
  let target = Number(won);
  return stretches.toReversed().map(({ signs, moves }) => {
    const lesson = { signs, moves, target, chance: chanceFrom(signs, fit) };
    target = FORESIGHT * target + (1 - FORESIGHT) * lesson.chance;
    return lesson;
  });
}

function improved(fit: readonly number[], lessons: readonly Lesson[]): number[] {
  const total = (sign: number, term: (lesson: Lesson) => number): number =>
    sum(lessons.map((lesson) => lesson.moves * itemAt(lesson.signs, sign) * term(lesson)));
  const slopes = fit.map(
    (weight, sign) => total(sign, ({ target, chance }) => target - chance) - STIFFNESS * weight,
  );
  const curves = fit.map((_, sign) =>
    upTo(fit.length).map(
      (other) =>
        total(sign, ({ signs, chance }) => itemAt(signs, other) * chance * (1 - chance)) +
        (sign === other ? STIFFNESS : 0),
    ),
  );
  return solved(curves, slopes).map((change, sign) => itemAt(fit, sign) + change);
}

/** Linear equations, by the method of Gauss and Seidel. */
function solved(rows: ReadonlyArray<readonly number[]>, totals: readonly number[]): number[] {
  const unknowns = totals.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [index, row] of rows.entries()) {
      const rest = itemAt(totals, index) - sum(row.map((factor, other) => factor * itemAt(unknowns, other)));
      unknowns[index] = itemAt(unknowns, index) + rest / itemAt(row, index);
    }
  }
  return unknowns;
}
