import { itemAt, sum } from '../../source/basics/lists.js';
import type { Dice } from '../../source/basics/random.js';
import { Chooser, NO_FIT, type Player } from '../../source/games/spider/coach/chooser.js';
import { type Ending, playOut } from '../../source/games/spider/coach/play-out.js';
import { CARD_COUNT } from '../../source/games/spider/rules/position.js';
import type { Table } from '../../source/games/spider/solver/table.js';
import type { Learner } from '../coach/learner.js';

export type Course = {
  readonly games: number;
  readonly player: Omit<Player, 'network' | 'fit'>;
  deal(): Table;
};

type Lesson = { readonly inputs: Int16Array; targets: readonly number[] };
type GameRecord = { readonly lessons: readonly Lesson[]; readonly result: readonly number[] };

const FACE_DOWN_IN_A_DEAL = 44;
const GAMES_REMEMBERED = 1500;
/** After each game, so many earlier ones get their targets from the network as it has become. */
const GAMES_REVISED = 4;
const LESSONS_FOR_A_GOAL = 3;
/** The λ of TD(λ): how much a goal learns from what came later, rather than from the next goal's value. */
const FORESIGHT = 0.7;
const FIRST_RATE = 0.003;
const REPORTS = 5;

/** 1 for a win. A loss gets most for the cards turned over, and the rest for finished runs. */
export function progressOf({ isWon, table: { piles } }: Ending): number {
  const hidden = sum(piles.map(({ faceDown }) => faceDown)) / FACE_DOWN_IN_A_DEAL;
  const left = sum(piles.map(({ cards }) => cards.length)) / CARD_COUNT;
  return isWon ? 1 : 1 - 0.7 * hidden - 0.3 * left;
}

/** Teaches the network the chance and the progress that follow each goal of the player's games. */
export function learnByPlaying(
  learner: Learner,
  course: Course,
  roll: Dice,
  report: (shareWon: number) => void,
): void {
  const chooser = new Chooser({ ...course.player, network: learner.network, fit: NO_FIT });
  const records: GameRecord[] = [];
  const anyOf = <T>(items: readonly T[]): T => itemAt(items, roll(items.length));
  let wins = 0;
  for (let game = 1; game <= course.games; game++) {
    const record = play(chooser, course.deal());
    records[(game - 1) % GAMES_REMEMBERED] = record;
    revise(learner, record);
    for (let count = 0; count < GAMES_REVISED; count++) revise(learner, anyOf(records));
    for (let count = 0; count < record.lessons.length * LESSONS_FOR_A_GOAL; count++) {
      const { inputs, targets } = anyOf(anyOf(records).lessons);
      learner.learn(inputs, targets, FIRST_RATE * (1 - game / course.games));
    }
    wins += itemAt(record.result, 0);
    if (game % (course.games / REPORTS) === 0) {
      report((wins * REPORTS) / course.games);
      wins = 0;
    }
  }
}

/** Its lessons are from the last goal to the first. */
function play(chooser: Chooser, table: Table): GameRecord {
  const lessons: Lesson[] = [];
  const ending = playOut(table, (seen) => {
    const choice = chooser.choose(seen);
    if (choice.kind === 'learn') lessons.unshift({ inputs: chooser.inputsOfGoal.slice(), targets: [] });
    return choice;
  });
  return { lessons, result: [Number(ending.isWon), progressOf(ending)] };
}

function revise({ network }: Learner, { lessons, result }: GameRecord): void {
  let targets = result;
  for (const lesson of lessons) {
    const outputs = network.run(lesson.inputs);
    lesson.targets = targets;
    targets = targets.map((later, index) => FORESIGHT * later + (1 - FORESIGHT) * outputs[index]!);
  }
}
