import { PassThrough } from 'node:stream';
import { loadProgram } from './code-cache.js';

/*
 * The build plays one key of the first game on a make-believe terminal, and keeps the code that this has compiled.
 * So a start loads only the code that it runs, however many games and screens there are.
 */
const KEYS = ['\x1b[C', '\x03'];

const keyboard = Object.assign(new PassThrough(), {
  isTTY: true,
  setRawMode(isRaw: boolean) {
    if (isRaw) setImmediate(press, KEYS);
  },
});
function press([key, ...rest]: readonly string[]): void {
  keyboard.write(key);
  if (rest.length > 0) setImmediate(press, rest);
}
Object.defineProperty(process, 'stdin', { value: keyboard });
// Any flag will do, so that meow runs too.
process.argv.push('--winnable');
Object.assign(process.stdout, { isTTY: true });

const program = loadProgram();
process.on('exit', program.saveCache);
void program.run();
