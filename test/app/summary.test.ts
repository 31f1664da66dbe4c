import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ResultsLog } from '../../source/features/archive/results-log.js';
import { Ledger } from '../../source/features/records/ledger.js';
import { readResult, writeResult } from '../../source/features/records/result-line.js';
import { files } from '../../source/platform/files.js';
import { StoredFiles } from '../../source/services/stored-files.js';
import { scratchFolder } from '../support/program.js';

const among = (count, prefix) => fc.nat(count).map((number) => `${prefix}${number}`);
/** Few enough games and deals that many are gone back to, and won twice. */
const RESULT = fc.record(
  {
    id: among(1500, 'é\n'),
    game: fc.constantFrom('klondike', 'spider'),
    rules: fc.constantFrom({}, { draw: '3' }),
    outcome: fc.constantFrom('playing', 'won', 'lost'),
    moves: fc.nat(200),
    elapsedMs: fc.nat(),
    score: fc.integer(),
    help: fc.subarray(['undo', 'coach']),
    deal: among(400, ''),
    start: among(400, 's'),
    layout: among(400, 's'),
    level: fc.constantFrom('easy', 'hard'),
    date: fc.constant('2027-01-31T10:00:00.000Z'),
  },
  { requiredKeys: ['id', 'game', 'rules', 'outcome', 'moves', 'elapsedMs', 'score'] },
);
const someResults = (count, seed) =>
  fc.sample(RESULT, { numRuns: count, seed, unbiased: true }).map(writeResult).join('');
const RESULTS = [someResults(1000, 1), writeResult({ reset: 'then' }), someResults(2000, 2)].join('');

/** All that the ledger is asked for. A result's own date is not. */
const contentsOf = ({ records, counts }) => {
  const undated = (result) => result && { ...result, date: undefined, format: undefined, version: undefined };
  return {
    counts,
    records: records.map((record) => ({
      ...record,
      result: undated(record.result),
      counted: undated(record.counted),
      allHelp: record.allHelp.toSorted(),
    })),
  };
};

function home(text = RESULTS) {
  const folder = scratchFolder();
  const [results, summary] = [join(folder, 'results.jsonl'), join(folder, 'summary.jsonl')];
  writeFileSync(results, text);
  const copy = () => {
    const stored = new StoredFiles(files, (action) => action());
    return Object.assign(new ResultsLog(stored, folder, { wait: async () => undefined }), { stored });
  };
  const expectTruth = (log = copy()) => {
    const truth = new Ledger();
    const lines = readFileSync(results, 'utf8').split('\n').map(readResult);
    for (const line of lines) if (line.ok) truth.add(line.value);
    expect(contentsOf(log.read())).toEqual(contentsOf(truth));
  };
  const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));
  return { results, summary, copy, expectTruth, edit };
}

test('a summary spares the reading of all but the last results, and gives the same', () => {
  const { results, copy, expectTruth } = home();
  expectTruth();
  const parsed = vi.spyOn(JSON, 'parse');
  copy().read();
  expect(parsed.mock.calls.length).toBeLessThan(1000);
  parsed.mockRestore();
  for (const seed of [3, 4]) {
    expectTruth();
    appendFileSync(results, someResults(1000, seed));
  }
  expectTruth();
});

test.each([
  ['a result is changed for one as long', 'results', (text) => text.replace('"lost"', '"won" ')],
  ['the results are cut short', 'results', (text) => text.slice(0, 200_000)],
  ['the first result is deleted', 'results', (text) => text.replace(/.*\n/, '')],
  ['a figure of the summary is changed', 'summary', (text) => text.replace('"highest":1', '"highest":2')],
  ['the summary is cut off', 'summary', (text) => text.slice(0, -50)],
  ['the summary is empty', 'summary', () => ''],
])('the results are the truth when %s, and the summary is made again', (_, file, change) => {
  const folder = home();
  folder.copy().read();
  folder.edit(folder[file], change);
  const stale = readFileSync(folder.summary, 'utf8');
  const log = folder.copy();
  folder.expectTruth(log);
  expect(readFileSync(folder.summary, 'utf8')).not.toBe(stale);
  folder.expectTruth();
});

test('a summary goes when its results have gone', () => {
  const { results, summary, copy } = home();
  copy().read();
  rmSync(results);
  expect([copy().read().records, existsSync(summary)]).toEqual([[], false]);
});

test("a later release's summary is neither used nor written over", () => {
  const { summary, expectTruth } = home();
  const later = '{"format":"solitaire-summary","version":99}\n[]';
  writeFileSync(summary, later);
  expectTruth();
  expect(readFileSync(summary, 'utf8')).toBe(later);
});

test('a summary that cannot be written is not worth a word', () => {
  const { summary, copy, expectTruth } = home();
  mkdirSync(summary);
  const log = copy();
  expectTruth(log);
  expect([log.stored.takeWarnings(), log.stored.hasFailures]).toEqual([[], false]);
});

test('a bad line is still reported from the summary', () => {
  const { copy } = home(`{"format":"solitaire-result"\n${RESULTS}`);
  for (const log of [copy(), copy()]) {
    log.read();
    expect(log.stored.takeWarnings()).toEqual(['1 result could not be counted: it is cut off or damaged.']);
  }
});

test('a running copy follows what others add, even a line that it first saw half written', async () => {
  const { results, copy, expectTruth } = home();
  const log = copy();
  const reading = log.readBetweenKeys();
  await Promise.resolve();
  appendFileSync(results, someResults(1000, 5));
  expectTruth(log);
  expect(await reading).toBe(log.read());
  const line = someResults(1, 6);
  for (const half of [line.slice(0, 40), line.slice(40)]) {
    appendFileSync(results, half);
    expectTruth(log);
  }
  writeFileSync(results, someResults(10, 7));
  expectTruth(log);
});
