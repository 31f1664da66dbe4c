import { appendFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { upTo } from '../../source/basics/lists.js';
import { ACCURACY_FORMAT, AccuracyLog } from '../../source/features/archive/accuracy-log.js';
import { files } from '../../source/platform/files.js';
import { StoredFiles } from '../../source/services/stored-files.js';
import { scratchFolder } from '../support/program.js';

/** Enough for several parts of the file. */
const MANY = 6000;

const noteOf = (index) => ({
  id: `game-${index}`,
  moves: index % 7,
  accuracy: index % 101,
  blunders: index % 2,
});
const lineOf = (index) => ACCURACY_FORMAT.write(noteOf(index));
const manyLines = upTo(MANY).map(lineOf).join('');

function logOf(text) {
  const path = join(scratchFolder(), 'accuracy.jsonl');
  writeFileSync(path, text);
  const stored = new StoredFiles(files, (action) => action());
  return { path, stored, log: new AccuracyLog(stored, path) };
}

test('a long file is read once, and after that only its end', () => {
  const { log, path } = logOf(manyLines);
  while (log.advance());
  appendFileSync(path, lineOf(MANY));
  const read = vi.spyOn(ACCURACY_FORMAT, 'read');
  onTestFinished(() => read.mockRestore());
  const notes = upTo(MANY + 1).map(noteOf);
  expect(notes.map(log.lookUp())).toEqual(notes.map(({ accuracy }) => accuracy));
  expect(read.mock.calls.length).toBeLessThan(MANY / 3);
  expect(log.lookUp()({ id: 'game-1', moves: 2 })).toBeUndefined();
  expect(log.gamesWithBlunders()).toEqual(notes.filter(({ blunders }) => blunders).map(({ id }) => id));
});

test('bad lines are told of once, and a half-written one counts when it is whole', () => {
  const last = lineOf(MANY);
  const { log, path, stored } = logOf(`oops\n${manyLines}${last.slice(0, 50)}`);
  log.lookUp();
  log.lookUp();
  expect(stored.takeWarnings()).toEqual([expect.stringMatching(/^2 accuracy notes could not be counted/)]);
  appendFileSync(path, last.slice(50));
  expect(log.lookUp()(noteOf(MANY))).toBe(MANY % 101);
});

test('a file that is deleted during a run is forgotten', () => {
  const { log, path } = logOf(manyLines);
  log.lookUp();
  rmSync(path);
  log.note(noteOf(5));
  expect([noteOf(4), noteOf(5)].map(log.lookUp())).toEqual([undefined, 5]);
});

test('a file with no good line is set aside', () => {
  const { log, path } = logOf('oops\n');
  expect([log.gamesWithBlunders(), existsSync(`${path}.damaged`)]).toEqual([[], true]);
});
