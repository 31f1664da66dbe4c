import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { WorkerSolver } from '../../source/platform/solver-thread.js';
import { readLines } from '../../source/platform/streams.js';
import { scratchFolder } from '../support/program.js';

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
     parentPort.on('message', (job) => {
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
    const reply = thread.run(job);
    if (job === 'hang') thread.stop();
    expect((await reply).reason).toContain(cause);
    expect((await thread.run('next')).value).toBe('next');
  }
  thread.stop();
});
