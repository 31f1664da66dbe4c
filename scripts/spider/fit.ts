import { sum } from '../../source/basics/lists.js';
import { Chooser, NO_FIT, type Player } from '../../source/games/spider/coach/chooser.js';
import { playOut } from '../../source/games/spider/coach/play-out.js';
import type { Table } from '../../source/games/spider/solver/table.js';
import { corrected, logitOf } from '../../source/search/logistic.js';

const SWEEPS = 400;
const RATE = 2;

/** Has the player play these tables, and fits the network's chances to how the games end. */
export function fitChance(player: Omit<Player, 'fit'>, tables: readonly Table[]): number[] {
  const chooser = new Chooser({ ...player, fit: NO_FIT });
  const moments = tables.flatMap((table) => {
    const chances: number[] = [];
    const { isWon } = playOut(table, (seen) => {
      const choice = chooser.choose(seen);
      if (choice.kind === 'learn') chances.push(player.network.run(chooser.inputsOfGoal)[0]!);
      return choice;
    });
    return chances.map((chance) => ({ chance, logit: logitOf(chance), won: Number(isWon) }));
  });
  let [shift, scale] = [0, 1];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const fit = [shift, scale];
    const errors = moments.map(({ chance, won }) => won - corrected(chance, fit));
    shift += (RATE * sum(errors)) / moments.length;
    scale += (RATE * sum(errors.map((error, index) => error * moments[index]!.logit))) / moments.length;
  }
  return [shift, scale].map((each) => Number(each.toFixed(3)));
}
