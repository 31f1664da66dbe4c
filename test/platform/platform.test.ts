import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withRetries } from '../../source/platform/attempt.js';
import { decode } from '../../source/platform/decoding.js';
import { findFolders } from '../../source/platform/index.js';
import { withLock } from '../../source/platform/lock.js';
import { endBy } from '../../source/platform/signals.js';
import { WorkerSolver } from '../../source/platform/solver-thread.js';
import { readLines } from '../../source/platform/streams.js';
import { solveInThread } from '../../source/services/solving.js';
import { fixture, klondikeWith, positionOf } from '../support/games.js';
import { ROOT, scratchFolder } from '../support/program.js';

async function linesOf(chunks, longest = 10) {
  const lines = [];
  for await (const line of readLines(
    chunks.map((chunk) => Buffer.from(chunk)),
    longest,
  )) {
    lines.push(line);
  }
  return lines;
}

test('lines come whole however the bytes are cut', async () => {
  const heart = [...Buffer.from('♥')];
  expect(await linesOf(['a\r', '\nb', heart.slice(0, 1), heart.slice(1), '\n\nc\rd'])).toEqual([
    'a',
    'b♥',
    '',
    'c',
    'd',
  ]);
});

test('an overlong line is one line, cut just past the limit', async () => {
  expect(await linesOf(['12', '3456', '78\nok\n'], 3)).toEqual(['1234', 'ok']);
});

test('a worker that dies, throws or is stopped costs one answer', async () => {
  const script = join(scratchFolder(), 'worker.cjs');
  writeFileSync(
    script,
    `const { parentPort } = require('node:worker_threads');
     parentPort.on('message', ({ input: job }) => {
       if (job === 'die') process.exit(1);
       if (job === 'throw') throw new Error('out of memory');
       while (job === 'hang');
       parentPort.postMessage(job);
     });`,
  );
  const thread = new WorkerSolver(pathToFileURL(script));
  for (const [job, cause] of [
    ['die', 'its thread ended'],
    ['throw', 'out of memory'],
    ['hang', 'it was stopped'],
  ]) {
    const reply = thread.run('solve', job);
    if (job === 'hang') thread.stop();
    expect((await reply).reason).toContain(cause);
    expect((await thread.run('solve', 'next')).value).toBe('next');
  }
  thread.stop();
});

test('a cancelled job ends by itself, and the thread goes on with the next', async () => {
  const thread = new WorkerSolver(pathToFileURL(join(ROOT, 'dist/worker.cjs')));
  onTestFinished(() => thread.stop());
  const game = klondikeWith({ passes: '1' });
  const limits = { ms: Infinity, shorten: false };
  const abort = new AbortController();
  await solveInThread(thread, game, game.deal(1n), limits);
  const { worker } = thread;
  const long = solveInThread(
    thread,
    game,
    positionOf(game, fixture('fills-the-table.layout')),
    limits,
    abort.signal,
  );
  const next = solveInThread(thread, klondikeWith(), game.deal(1n), limits);
  abort.abort();
  expect([(await long).failure, (await next).verdict]).toEqual([
    expect.stringContaining('stopped'),
    'winnable',
  ]);
  expect(thread.worker).toBe(worker);
});

test.each([
  ['UTF-8', Buffer.from('\0♥\n🂡')],
  ['UTF-8 with a mark', Buffer.from('\ufeff\0♥\n🂡')],
  ['UTF-16', Buffer.from('\ufeff\0♥\n🂡', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeff\0♥\n🂡', 'utf16le').swap16()],
])('%s reads the same whole and a byte at a time', async (_, bytes) => {
  expect(decode(bytes)).toBe('\0♥\n🂡');
  expect(await linesOf([...bytes].map((byte) => [byte]))).toEqual(['\0♥', '🂡']);
});

test.each(['', 'd'])('the short line %j is given before anything more is read', async (line) => {
  async function* waitingScript() {
    yield Buffer.from(`${line}\n`);
    throw new Error('The script is still waiting for its answer');
  }
  expect((await readLines(waitingScript(), 10).next()).value).toBe(line);
});

test.runIf(process.platform === 'linux').each([
  ['/absolute', '/absolute', '/absolute'],
  ['relative', join(homedir(), '.local/share'), join(homedir(), '.config')],
])('with the XDG variables set to %s, data is in %s and settings in %s', async (value, data, config) => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('SOLITAIRE_HOME', '').stubEnv('XDG_DATA_HOME', value).stubEnv('XDG_CONFIG_HOME', value);
  expect(await findFolders(process.env)).toMatchObject({
    data: `${data}/solitaire`,
    config: `${config}/solitaire`,
  });
});

test('on Windows, a file that is briefly in use is tried again', () => {
  const busyTwice = () => {
    const codes = ['EPERM', 'EBUSY'];
    return () => {
      if (codes.length > 0) throw Object.assign(new Error('busy'), { code: codes.shift() });
      return 'done';
    };
  };
  expect(withRetries(busyTwice(), 'win32')).toBe('done');
  expect(() => withRetries(busyTwice(), 'linux')).toThrow('busy');
});

test('on Windows, SIGHUP ends the process by its code, since it cannot be raised', () => {
  const host = { platform: 'win32', kill: vi.fn(), exit: vi.fn(), removeAllListeners() {} };
  endBy('SIGHUP', host);
  expect([host.exit.mock.calls, host.kill.mock.calls]).toEqual([[[129]], []]);
});

test('a lock is held during its action, and one that a killed process left is taken over', () => {
  const path = join(scratchFolder(), 'new/lock');
  const held = [];
  withLock(path, () => held.push(existsSync(path)));
  writeFileSync(path, `${spawnSync(process.execPath, ['-v']).pid}`);
  withLock(path, () => held.push(existsSync(path)));
  expect([held, existsSync(path)]).toEqual([[true, true], false]);
});
