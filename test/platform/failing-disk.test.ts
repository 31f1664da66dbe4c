import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { files } from '../../source/platform/files.js';
import { scratchFolder } from '../support/program.js';

vi.mock('node:fs', { spy: true });
afterEach(() => vi.resetAllMocks());

function fail(code) {
  throw Object.assign(new Error(code), { code });
}

test('on a full disk a lock is held, and not left behind', () => {
  const path = join(scratchFolder(), 'lock');
  vi.mocked(fs.writeFileSync).mockImplementationOnce(() => fail('ENOSPC'));
  const held = [];
  files.withLock(path, () => held.push(fs.existsSync(path)));
  expect([held, fs.existsSync(path)]).toEqual([[true], false]);
});

test('half a line is taken back', () => {
  const path = join(scratchFolder(), 'lines');
  files.appendLine(path, 'one\n');
  vi.mocked(fs.writeFileSync).mockImplementationOnce((descriptor) => {
    fs.writeSync(descriptor, 'tw');
    fail('ENOSPC');
  });
  expect([files.appendLine(path, 'two\n').reason, fs.readFileSync(path, 'utf8')]).toEqual([
    'the disk is full.',
    'one\n',
  ]);
});

test('a read-only disk is named, though the folder is missing too', () => {
  const path = join(scratchFolder(), 'new/games/file');
  // As Node does: with `recursive`, it reports only that the folder is still not there.
  vi.mocked(fs.mkdirSync).mockImplementation((_, options) => fail(options?.recursive ? 'ENOENT' : 'EROFS'));
  expect([files.write(path, '', { isStored: true }).reason, files.appendLine(path, '\n').reason]).toEqual(
    Array(2).fill('the disk is read-only.'),
  );
});

test('lines are found by what they hold, the first and an unended last one too', () => {
  const path = join(scratchFolder(), 'lines');
  fs.writeFileSync(path, 'a ♥ a\nb\nc\nlast a');
  expect([files.linesWith(path, ['a', 'c']), files.linesWith(`${path}.none`, ['a'])]).toEqual([
    ['a ♥ a', 'last a', 'c'],
    [],
  ]);
});
