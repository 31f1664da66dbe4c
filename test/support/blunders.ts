import { microsoftDice } from '../../source/basics/random.js';
import { legalMoves } from '../../source/engine/legal-moves.js';
import { lineText } from '../../source/notation/move-text.js';
import { solve } from './solving.js';

/** Seeded random moves up to the one that loses the deal, and the win that was there instead of it. */
export function lostGame(game, number) {
  const roll = microsoftDice(number);
  const start = game.deal(BigInt(number));
  const moves = [];
  for (let position = start; moves.length < 100;) {
    const legal = legalMoves(game, position);
    moves.push(legal[roll(legal.length)]);
    const next = game.play(position, moves.at(-1)).value.position;
    if (solve(game, next).verdict === 'unwinnable') {
      const win = solve(game, position, { shorten: true }).moves;
      return { commands: lineText(game, start, moves), rescue: lineText(game, position, win) };
    }
    position = next;
  }
  throw new Error(`Deal ${number} is too hard to lose`);
}
