import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyDecoder } from '../../source/tui/terminal/keys.js';

const short = (input) =>
  input.name ?? (input.kind === 'text' ? [...input.text] : Object.values(input).join(' '));

function decode(...chunks) {
  const decoder = new KeyDecoder();
  return [...chunks.flatMap((chunk) => decoder.decode(chunk)), ...decoder.flush()].flatMap(short);
}

test.each([
  ['a\rb\x7f', ['a', 'enter', 'b', 'backspace']],
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[3~', ['up', 'down', 'right', 'delete']],
  ['\x1b', ['escape']],
  ['\x1b\x1b[Du\x1bd', ['escape', 'left', 'u', 'escape', 'd']],
  [
    '\x1b[<0;5;7M\x1b[<32;6;7M\x1b[<0;6;7m\x1b[<65;1;1M\x1b[<2;1;1M',
    ['press 4 6', 'drag 5 6', 'release 5 6', 'wheel 3'],
  ],
  ['\x1b[200~d\r\x1b[A\x1b[201~x', ['paste d\r\x1b[A', 'x']],
  ['\x1b[1;5P\x1b[15~\x1b[M !!\x1b]11;rgb:0/0/0\x1b\\\x1b[?1;2c\x1b[1;\x03', ['interrupt']],
])('input %#', (input, keys) => expect(decode(input)).toEqual(keys));

test('where the input is cut into chunks makes no difference', () => {
  const key = fc.constantFrom(
    'a',
    '♥',
    '\r',
    '\x1b[A',
    '\x1bOD',
    '\x1b[<0;12;7M',
    '\x1b[200~x\ry\x1b[201~',
    '\x1b[24~',
    '\x1b[M !!',
  );
  fc.assert(
    fc.property(fc.array(key), (keys) => {
      expect(decode(...keys.join(''))).toEqual(keys.flatMap((each) => decode(each)));
    }),
    { seed: 1 },
  );
});

test('a huge paste is passed on in parts, and stays a paste to its end', () => {
  const decoder = new KeyDecoder();
  const [early, late] = [decoder.decode(`\x1b[200~${'x'.repeat(100_000)}\x1b[20`), decoder.decode('1~\r')];
  expect([...early, ...late].map(({ kind }) => kind)).toEqual(['paste', 'paste', 'key']);
  expect(early[0].text + late[0].text).toBe('x'.repeat(100_000));
});
