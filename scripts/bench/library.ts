import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { upTo } from '../../source/basics/lists.js';
import { type Dice, microsoftDice } from '../../source/basics/random.js';
import { unwrap } from '../../source/basics/result.js';
import { GAMES } from '../../source/games/index.js';
import type * as Library from '../../source/library.js';
import { withTime } from './any-game.js';
import { median, type Rows } from './tools.js';

const ROUNDS = 15;
const MOVES_A_ROUND = 3000;
const LONGEST_GAME = 200;

/** Lists the moves and plays one at random, in one deal after another. Gives the CPU time a move, in microseconds. */
function playRound(deal: (number: number) => Library.Solitaire, roll: Dice): number {
  let [made, ms] = [0, 0];
  for (let number = 1; made < MOVES_A_ROUND; number++) {
    let game = deal(number);
    ms += withTime(() => {
      for (let turn = 0; turn < LONGEST_GAME; turn++, made++) {
        const moves = game.moves();
        const move = moves[roll(moves.length)];
        if (!move) return;
        game = unwrap(game.play(move));
      }
    }).ms;
  }
  return (ms * 1000) / made;
}

/** Of the built library. Each game gets a copy of its own, since a bot seldom plays more than one. */
export async function library(): Promise<Rows> {
  const rows = [['moves() and play()', `First ${MOVES_A_ROUND} moves`, 'Later, median']];
  for (const { name, title } of GAMES) {
    const { deal } = (await import(
      `${pathToFileURL(resolve('dist/library.mjs'))}?${name}`
    )) as typeof Library;
    const roll = microsoftDice(1);
    const [first = 0, ...later] = upTo(ROUNDS).map(() =>
      playRound((number) => deal({ game: name, number }), roll),
    );
    rows.push([title, ...[first, median(later)].map((time) => `${time.toFixed(0)} µs a move`)]);
  }
  return rows;
}
