import { itemAt, upTo } from '../../basics/lists.js';
import { type Dice, pythonDice } from '../../basics/random.js';
import type { Game } from '../../engine/game.js';
import { type Level, LEVELS } from '../../engine/level.js';
import type { Move } from '../../engine/move.js';
import { DECK } from '../../engine/pile.js';
import { pilesAt, type Position } from '../../engine/position.js';
import type { Step } from '../advice/steps.js';
import { composedFrom, hidesCardsInPiles } from './composing.js';
import { countCards, optionsAt } from './decisions.js';
import { byLure, looksNatural, lureOf, playNaturally } from './natural-play.js';
import { Prover } from './prover.js';
import { LONGEST_GAME, trapsFrom } from './traps.js';

/** A position in which moving one card wins, and every other decision is proven to lose. */
export type Puzzle = {
  readonly position: Position;
  readonly level: Level;
  /** Both can be played at once, with no draw first. The most tempting come first. */
  readonly right: readonly Move[];
  readonly wrong: readonly Move[];
};

export const LAST_PUZZLE = 999_999_999;

const DEALS_FOR_A_PUZZLE = 1000;
const FEWEST_TEMPTATIONS = 2;

/** The fewest decisions for which a wrong move must seem to work. */
const leastDepths = ({ puzzleDepths }: Game): Record<Level, number> => ({
  easy: 1,
  medium: 3,
  hard: 6,
  ...puzzleDepths,
});
const TRIES_FOR_DEPTH = 2;

/** It depends on the game and the number alone. `pause` is called often, and may throw to end the search. */
export function findPuzzle(game: Game, number: number, pause?: () => void): Puzzle | undefined {
  const prover = new Prover(game, pause);
  const roll = pythonDice(BigInt(number));
  for (let tried = 0; tried < DEALS_FOR_A_PUZZLE && !prover.isSpent; tried++) {
    const dealt = game.deal(BigInt(1 + roll(LAST_PUZZLE)));
    for (const position of candidatesFrom(dealt, prover, roll)) {
      const puzzle = asPuzzle(position, prover, roll);
      if (puzzle) return puzzle;
    }
  }
  return undefined;
}

function candidatesFrom(dealt: Position, prover: Prover, roll: Dice): Iterable<Position> {
  const { game } = prover;
  if (!game.solverOnlyFindsWins) {
    return (hidesCardsInPiles(dealt) ? composedFrom : trapsFrom)(dealt, prover, roll);
  }
  const ending = endingOf(game, dealt, roll);
  return ending ? trapsFrom(ending, prover, roll) : [];
}

/** For a solver that can prove a loss only once the deck is spent. */
function endingOf(game: Game, start: Position, roll: Dice): Position | undefined {
  for (const { position } of playNaturally(game, start, roll, LONGEST_GAME)) {
    if (pilesAt(position, DECK).every(({ isEmpty }) => isEmpty)) return position;
  }
  return undefined;
}

function asPuzzle(position: Position, prover: Prover, roll: Dice): Puzzle | undefined {
  const { game } = prover;
  const decisions = byLure(optionsAt(game, position).decisions);
  const isAtHand = ({ before }: Step): boolean => before === position;
  if (countCards(decisions.filter(isAtHand).filter(looksNatural)) < FEWEST_TEMPTATIONS) return undefined;
  const [right, wrong]: [Step[], Step[]] = [[], []];
  for (const step of decisions) {
    const verdict = prover.verdict(step.position);
    (verdict === 'winnable' ? right : wrong).push(step);
    if (verdict === 'unknown' || countCards(right) > 1) return undefined;
  }
  const [best] = right;
  const tempting = wrong.filter((step) => isAtHand(step) && looksNatural(step));
  if (!best || !right.every(isAtHand) || countCards(tempting) < FEWEST_TEMPTATIONS) return undefined;
  // Nobody has to think where the right move is also the one that looks best.
  if (lureOf(best) > lureOf(itemAt(tempting, 0))) return undefined;
  const depth = depthOf(tempting, game, roll);
  const level = LEVELS.findLast((each) => depth >= leastDepths(game)[each]);
  const movesOf = (steps: Step[]): Move[] => steps.filter(isAtHand).map(({ move }) => move);
  return level && { position, level, right: movesOf(right), wrong: movesOf(wrong) };
}

/** How far one must look: for how many decisions natural play can go on after a wrong move, before it runs out. */
function depthOf(wrong: readonly Step[], game: Game, roll: Dice): number {
  const lengths = wrong.flatMap(({ position }) =>
    upTo(TRIES_FOR_DEPTH).map(() => [...playNaturally(game, position, roll, leastDepths(game).hard)].length),
  );
  return Math.max(...lengths);
}
