import { itemAt, mean } from '../source/basics/lists.js';
import { microsoftDice } from '../source/basics/random.js';
import { unwrap } from '../source/basics/result.js';
import type { Game } from '../source/engine/game.js';
import type { Knowledge } from '../source/engine/knowledge.js';
import type { Position } from '../source/engine/position.js';
import { atMostPositions } from '../source/engine/solution.js';
import { chanceOf } from '../source/games/klondike/coach/chance.js';
import { KlondikeCoach } from '../source/games/klondike/coach/index.js';
import { type Costs, type Style, styleFor } from '../source/games/klondike/coach/style.js';
import { klondike } from '../source/games/klondike/index.js';
import { readRules } from '../source/games/klondike/rules/options.js';
import type { KlondikePosition } from '../source/games/klondike/rules/position.js';
import { readRulesText } from '../source/notation/rules-text.js';
import { playFairly } from '../source/search/fair-play.js';

/*
 * Learns figures for source/games/klondike/coach/style.ts, and prints them.
 *
 *   npm run tune -- costs 10000 136 --draw 3     pairs of games, and the median win to aim for
 *   npm run tune -- calibration 2000 0 --draw 3  games
 */

/** No reported figure comes from deals this high. */
const FIRST_DEAL = 10_000_000;
const NUDGES: Partial<Costs> = { draw: 0.003, depth: 0.01, slowWin: 0.2, nearWin: 0.15 };
const USUAL_NUDGE = 0.035;
const LEARNING_RATE = 0.025;

const [what, count = '1000', length = '0', ...flags] = process.argv.slice(2);
const game = klondike.withRules(unwrap(readRulesText(flags.join(' '), klondike))) as Game<KlondikePosition>;
const rules = readRules(game.rules);
const style = styleFor(rules);
const coachWith = (changes: Partial<Style>): KlondikeCoach =>
  new KlondikeCoach(game, rules, () => undefined, { ...style, ...changes });
const rounded = (value: number): number => Number(value.toFixed(4));

/** Plays each deal twice, with every cost nudged at random one way and then the other, and follows the better. */
function learnCosts(pairs: number, wantedLength: number): void {
  const roll = microsoftDice(1);
  const names = Object.keys(style.costs) as Array<keyof Costs>;
  const [costs, average] = [{ ...style.costs }, { ...style.costs }];
  const isHopeless = (position: Position): boolean =>
    game.scoreKind !== 'money' &&
    game.solve(position as KlondikePosition, { ...atMostPositions(200), shorten: false }).verdict ===
      'unwinnable';
  let priceOfAMove = wantedLength > 0 ? 0.002 : 0;
  for (let pair = 1; pair <= pairs; pair++) {
    const start = game.deal(BigInt(FIRST_DEAL + pair));
    const nudges = names.map((name) => (roll(2) * 2 - 1) * (NUDGES[name] ?? USUAL_NUDGE));
    const rewardWith = (sign: number): number => {
      const nudged = Object.fromEntries(
        names.map((name, index) => [name, costs[name] + sign * itemAt(nudges, index)]),
      ) as Costs;
      const { won, moves, score } = playFairly(
        game,
        start,
        coachWith({ costs: nudged, samples: style.samples / 2 }),
        { isHopeless },
      );
      if (game.scoreKind === 'money') return score / 100;
      if (won && wantedLength > 0) {
        priceOfAMove = Math.max(0, priceOfAMove + Math.sign(moves.length - wantedLength) * 3e-6);
      }
      return won ? 1 - priceOfAMove * (moves.length - wantedLength) : 0;
    };
    const gain = isHopeless(start) ? 0 : rewardWith(1) - rewardWith(-1);
    for (const [index, name] of names.entries()) {
      costs[name] += LEARNING_RATE * gain * itemAt(nudges, index);
      average[name] += ((costs[name] - average[name]) * 3) / (pair + 2);
    }
    if (pair % 500 === 0) {
      console.log(
        pair,
        rounded(priceOfAMove),
        JSON.stringify(average, (_, value: unknown) => (typeof value === 'number' ? rounded(value) : value)),
      );
    }
  }
}

/** A logistic regression of winning on the signs before each move, by gradient descent. */
function learnCalibration(games: number): void {
  const rows: Array<{ signs: number[]; won: number }> = [];
  for (let deal = 1; deal <= games; deal++) {
    const coach = coachWith({});
    const seen: number[][] = [];
    const recorder = {
      nextMoves: coach.nextMoves.bind(coach),
      chance: (knowledge: Knowledge<KlondikePosition>) => seen.push(coach.signs(knowledge) ?? []),
    };
    const { won } = playFairly(game, game.deal(BigInt(2 * FIRST_DEAL + deal)), recorder, {
      withChances: true,
    });
    rows.push(...seen.filter(({ length: size }) => size > 0).map((signs) => ({ signs, won: Number(won) })));
  }
  const weights = style.calibration.map(() => 0);
  const speeds = [...weights];
  for (let step = 0; step < 1500; step++) {
    const errors = rows.map(({ signs, won }) => won - chanceOf(signs, weights));
    for (const index of weights.keys()) {
      const slope = mean(rows.map(({ signs }, row) => signs[index]! * errors[row]!));
      weights[index]! += speeds[index] = 0.95 * speeds[index]! + 0.3 * slope;
    }
  }
  console.log(JSON.stringify(weights.map(rounded)));
}

if (what === 'costs') learnCosts(Number(count), Number(length));
else if (what === 'calibration') learnCalibration(Number(count));
else console.error('Say "costs" or "calibration".');
