import { Chooser, NO_FIT, type Player } from '../../source/games/spider/coach/chooser.js';
import { playOut } from '../../source/games/spider/coach/play-out.js';
import type { Table } from '../../source/games/spider/solver/table.js';
import { logitOf } from '../../source/search/logistic.js';
import type { GameRecord, Stretch } from '../coach/fit.js';

/** Has the player play these tables, and keeps the network's chance before each new card. */
export function recordGames(player: Omit<Player, 'fit'>, tables: readonly Table[]): GameRecord[] {
  const chooser = new Chooser({ ...player, fit: NO_FIT });
  return tables.map((table) => {
    const stretches: Stretch[] = [];
    const { isWon } = playOut(table, (seen) => {
      const choice = chooser.choose(seen);
      if (choice.kind === 'learn') {
        stretches.push({ signs: [1, logitOf(player.network.run(chooser.inputsOfGoal)[0]!)], moves: 1 });
      }
      return choice;
    });
    return { stretches, won: isWon };
  });
}
