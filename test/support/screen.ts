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
