import { movableCards } from '../../source/engine/legal-moves.js';
import { pileReceiving } from '../../source/engine/position.js';
import { KEYS } from './program.js';

/** Where some text first stands on the screen. */
export function find(terminal, text) {
  const y = terminal.lines.findIndex((line) => line.includes(text));
  if (y < 0) throw new Error(`"${text}" is not on the screen`);
  return { x: terminal.lines[y].indexOf(text), y };
}

export const cellAt = (terminal, { x, y }) => terminal.emulator.buffer.active.getLine(y).getCell(x);

const report = (button, { x, y }, final) => `\x1b[<${button};${x + 1};${y + 1}${final}`;
export const press = (at) => report(0, at, 'M');
export const drag = (at) => report(32, at, 'M');
export const release = (at) => report(0, at, 'm');
export const click = (at) => press(at) + release(at);

/** The arrow keys and spaces for each move, worked out from the key map alone. */
export function keysForMoves(game, start, moves) {
  const looks = game.display(start);
  let position = start;
  let cursor = looks.findIndex(({ depth }) => depth > 1);
  const walkTo = (target) => {
    const row = looks.filter((look) => look.row === looks[target].row);
    const away = ({ column }) => Math.abs(column - looks[cursor].column);
    const landing = row.toSorted((a, b) => away(a) - away(b))[0];
    const keys = row.includes(looks[cursor]) ? '' : KEYS.down;
    cursor = target;
    return (
      keys + KEYS.right.repeat((row.indexOf(looks[target]) - row.indexOf(landing) + row.length) % row.length)
    );
  };
  return moves.map((move) => {
    const before = position;
    position = game.play(position, move).value.position;
    if (move.kind === 'draw') return `${walkTo(0)} `;
    const from = before.piles.findIndex((pile) => pile.cards.includes(move.card));
    const to = before.piles.indexOf(pileReceiving(before, move.to, move.card));
    const cardsAbove = movableCards(before.piles[from]).toReversed().indexOf(move.card);
    return `${walkTo(from)}${KEYS.up.repeat(cardsAbove)} ${walkTo(to)} `;
  });
}
