import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyDecoder } from '../../source/tui/terminal/keys.js';

const short = (input) =>
  input.name ?? (input.kind === 'text' ? [...input.text] : Object.values(input).join(' '));

function decode(...chunks) {
  const decoder = new KeyDecoder();
  return [...chunks.flatMap((chunk) => decoder.decode(Buffer.from(chunk), 0)), ...decoder.flush(0)].flatMap(
    short,
  );
}

test.each([
  ['a\rb\x7f', ['a', 'enter', 'b', 'backspace']],
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[3~', ['up', 'down', 'ctrl-right', 'delete']],
  ['\x1b', ['escape']],
  ['\x1b\x1b[Du\x1bup', ['escape', 'left', 'u', 'escape', 'u', 'p']],
  ['\x1bb\x1bfx\x1b\x7f\x1b[1;3D\x1bq', ['alt-b', 'alt-f', 'x', 'alt-backspace', 'alt-left', 'alt-q']],
  ['\x1bOM\x1bOq\x1bOk', ['enter', '1', '+']],
  [
    Buffer.from("\x1b[M %'\x1b[M@\xc8'\x1b[M#\xc8'\x1b[Ma!!", 'latin1'),
    ['press 4 6', 'drag 167 6', 'release 167 6', 'wheel 3'],
  ],
  [
    '\x1b[<0;5;7M\x1b[<32;6;7M\x1b[<0;6;7m\x1b[<65;1;1M\x1b[<1;1;1M',
    ['press 4 6', 'drag 5 6', 'release 5 6', 'wheel 3'],
  ],
  ['\x1b[<2;5;7M\x1b[<34;6;7M\x1b[<2;6;7m', ['press 4 6 true']],
  ['\x1bOP\x1b[11~\x1bOQ\x1b[12~\x19\x1a\\^', ['f1', 'f1', 'f2', 'f2', 'ctrl-y', 'ctrl-z', '\\', '^']],
  ['\x1b[200~d\r\x1b[A\x1b[201~x', ['paste d\r\x1b[A', 'x']],
  ['\x1b[99~\x1b]11;rgb:0/0/0\x1b\\\x1b[?1;2c\x1b[1;\x03', ['ctrl-c']],
  ['\x1b[3$a\x1b[7^b\x1b[d\x1bOc', ['delete', 'a', 'ctrl-home', 'b', 'left', 'ctrl-right']],
  ['\x1b[[A\x1b[[Ex', ['f1', 'f5', 'x']],
  ['\x1b[', ['escape', '[']],
  ['\x1bO', ['escape', 'O']],
  ['\x1b[[\r', ['escape', '[', '[', 'enter']],
  ...[...']P_^'].map((key) => [
    `\x1b${key}d\ru\x1b${key}w`,
    [`alt-${key}`, 'd', 'enter', 'u', `alt-${key}`, 'w'],
  ]),
  ['\x1b[200~d\x03x', ['paste d', 'ctrl-c', 'x']],
  ['\x1b[200~d\x03x\x1b[201~', ['paste d\x03x']],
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
    '\x1b[3$',
    '\x1b[[B',
    '\x1b[200~x\x03y\x1b[201~',
  );
  fc.assert(
    fc.property(fc.array(key), (keys) => {
      expect(decode(...[...Buffer.from(keys.join(''))].map((byte) => [byte]))).toEqual(
        keys.flatMap((each) => decode(each)),
      );
    }),
    { seed: 1 },
  );
});

test('a huge paste is passed on in parts, and stays a paste to its end', () => {
  const decoder = new KeyDecoder();
  const [early, late] = [`\x1b[200~${'x'.repeat(100_000)}\x1b[20`, '1~\r'].map((chunk) =>
    decoder.decode(Buffer.from(chunk), 0),
  );
  expect([...early, ...late].map(({ kind }) => kind)).toEqual(['paste', 'paste', 'key']);
  expect(early[0].text + late[0].text).toBe('x'.repeat(100_000));
});

test('an arrow that a slow link cuts after its Esc is an arrow, and the next Esc is waited for longer', () => {
  const decoder = new KeyDecoder();
  const send = (text, at) => decoder.decode(Buffer.from(text), at).flatMap(short);
  expect([send('\x1b', 0), decoder.patienceMs > 50, send('[C', 50)]).toEqual([[], true, ['right']]);
  send('\x1b', 1000);
  const firstWait = decoder.patienceMs;
  decoder.flush(1000 + firstWait);
  expect(send('[D', 1200)).toEqual(['left']);
  send('\x1b', 2000);
  expect([decoder.patienceMs > 200, send('b', 2060)]).toEqual([true, ['escape', 'b']]);
});

/** Sends each chunk after the same gap, and stops waiting when the decoder says to, as the terminal does. */
function typeWithGaps(gapMs, chunks) {
  const decoder = new KeyDecoder();
  return chunks
    .flatMap((chunk, index) => {
      const inputs = decoder.decode(Buffer.from(chunk), index * gapMs);
      const { patienceMs } = decoder;
      return patienceMs < gapMs ? [...inputs, ...decoder.flush(index * gapMs + patienceMs)] : inputs;
    })
    .flatMap(short);
}

test.each([
  [
    ['\x1b', '[', 'd'],
    ['escape', '[', 'd'],
  ],
  [
    ['\x1b', 'O', 'A'],
    ['escape', 'O', 'A'],
  ],
  [
    ['\x1b[', 'd'],
    ['escape', '[', 'd'],
  ],
  [
    ['\x1b]', 'd', 'd'],
    ['alt-]', 'd', 'd'],
  ],
  [
    ['\x1b[200~a', 'b', '\x03'],
    ['paste ab', 'ctrl-c'],
  ],
  [['\x1b[1;', '5C'], ['ctrl-right']],
])('at the pace of typing, %j loses no key', (chunks, keys) => {
  expect(typeWithGaps(150, chunks)).toEqual(keys);
});
