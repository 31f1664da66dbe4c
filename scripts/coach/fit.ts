import { itemAt, upTo } from '../../source/basics/lists.js';
import type { Game } from '../../source/engine/game.js';
import type { Knowledge } from '../../source/engine/knowledge.js';
import type { Choices } from '../../source/engine/option.js';
import { chanceFrom } from '../../source/games/klondike/coach/chance.js';
import { klondikeCoach } from '../../source/games/klondike/coach/index.js';
import type { StyleName } from '../../source/games/klondike/coach/style.js';
import { klondike } from '../../source/games/klondike/index.js';
import { readRules } from '../../source/games/klondike/rules/options.js';
import type { KlondikePosition } from '../../source/games/klondike/rules/position.js';
import { playFairly } from '../../source/search/fair-play.js';

/** The signs of a chance, the moves that it was shown for, and how the game ended. */
type Stretch = { readonly signs: readonly number[]; readonly chance: number; moves: number; won?: boolean };

const FIRST_DEAL = 400_001;
const SWEEPS = 200;
/** Holds a weight near zero where its sign says little. */
const STIFFNESS = 20;
const DIGITS = 3;

/** Has the coach play deals under each of the rules in turn, and fits its chance to how they end. */
export function fitChance(name: StyleName, ruleSets: readonly Choices[], deals: number): number[] {
  const stretches = upTo(deals).flatMap((index) => {
    const game = klondike.withRules(itemAt(ruleSets, index % ruleSets.length)) as Game<KlondikePosition>;
    return stretchesOf(game, FIRST_DEAL + index, name);
  });
  const fit = itemAt(stretches, 0).signs.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [index, weight] of fit.entries()) fit[index] = weight + newtonStep(stretches, fit, index);
  }
  return fit.map((weight) => Number(weight.toFixed(DIGITS)));
}

function newtonStep(stretches: readonly Stretch[], fit: readonly number[], index: number): number {
  let [slope, curve] = [-STIFFNESS * itemAt(fit, index), STIFFNESS];
  for (const { signs, moves, won } of stretches) {
    const sign = itemAt(signs, index);
    if (sign === 0) continue;
    const chance = chanceFrom(signs, fit);
    slope += moves * sign * (Number(won) - chance);
    curve += moves * sign * sign * chance * (1 - chance);
  }
  return slope / curve;
}

function stretchesOf(game: Game<KlondikePosition>, deal: number, name: StyleName): Stretch[] {
  const stretches: Stretch[] = [];
  const told: Array<readonly number[]> = [];
  const coach = klondikeCoach(game, readRules(game.rules), () => undefined, {
    onSigns: (style, signs) => style.name === name && told.push(signs),
  });
  const watched = {
    nextMoves: coach.nextMoves.bind(coach),
    chance(knowledge: Knowledge<KlondikePosition>): number {
      const chance = coach.chance(knowledge);
      const signs = told.pop();
      if (signs) stretches.push({ signs, chance, moves: 0 });
      const latest = stretches.at(-1);
      if (latest?.chance === chance) latest.moves++;
      return chance;
    },
  };
  const { won } = playFairly(game, game.deal(BigInt(deal)), watched, { withChances: true });
  return stretches.map((stretch) => ({ ...stretch, won }));
}
