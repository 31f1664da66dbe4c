import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, scratchFolder } from '../support/program.js';

/** It notes its first word, makes one file of each step's, and then does as the file `mishap` says. */
const FAKE_NPM = `#!/bin/sh
echo $1 >> steps
if [ $1 = install ]; then mkdir -p node_modules/a; echo {} > node_modules/a/package.json
else mkdir -p dist; echo built > dist/cli.js; fi
if [ -e mishap ]; then . ./mishap; fi
`;

function clone() {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  for (const name of ['bin', 'source/games']) mkdirSync(at(name), { recursive: true });
  for (const name of ['setup.js', 'setup-steps.js']) {
    cpSync(join(ROOT, 'scripts', name), at(`scripts/${name}`));
  }
  writeFileSync(at('bin/npm'), FAKE_NPM, { mode: 0o755 });
  writeFileSync(at('package.json'), '{"type":"module"}');
  writeFileSync(at('package-lock.json'), '{"packages":{"":{},"node_modules/a":{}}}');
  writeFileSync(at('source/games/index.ts'), 'one');
  const setUp = async (...nodeFlags) => {
    writeFileSync(at('steps'), '');
    const env = { PATH: `${at('bin')}${delimiter}${process.env.PATH}` };
    const { code } = await run(process.execPath, [...nodeFlags, 'scripts/setup.js'], { cwd: folder, env });
    return `${readFileSync(at('steps'), 'utf8').replaceAll('\n', ' ')}${code}`;
  };
  return { at, setUp };
}

test.each([
  ['nothing', () => undefined, '0'],
  ['an edit of the same length', (at) => writeFileSync(at('source/games/index.ts'), 'two'), 'run 0'],
  ['a new source file', (at) => writeFileSync(at('source/new.ts'), ''), 'run 0'],
  ['a lost dist', (at) => rmSync(at('dist'), { recursive: true }), 'run 0'],
  ['a cut-off bundle', (at) => writeFileSync(at('dist/cli.js'), 'bui'), 'run 0'],
  ['a new lock file', (at) => appendFileSync(at('package-lock.json'), '\n'), 'install run 0'],
  ['a lost package', (at) => rmSync(at('node_modules/a'), { recursive: true }), 'install 0'],
  ['a lost node_modules', (at) => rmSync(at('node_modules'), { recursive: true }), 'install run 0'],
])('after %s, the setup does only what is needed, once', async (_, change, steps) => {
  const { at, setUp } = clone();
  expect(await setUp()).toBe('install run 0');
  change(at);
  expect([await setUp(), await setUp()]).toEqual([steps, '0']);
});

test('another Node installs and builds again', async () => {
  const { setUp } = clone();
  await setUp();
  const later = 'data:text/javascript,Object.defineProperty(process,"version",{value:"v99.0.0"})';
  expect(await setUp('--import', later)).toBe('install run 0');
});

test.each([
  ['a failed install', 'exit 3', 'install 3', 'install run 0'],
  ['a failed build', '[ $1 = install ] || exit 4', 'install run 4', 'run 0'],
  [
    'an edit during the build',
    '[ $1 = install ] || echo two > source/games/index.ts',
    'install run 0',
    'run 0',
  ],
])('%s is made good by the next setup', async (_, mishap, first, second) => {
  const { at, setUp } = clone();
  writeFileSync(at('mishap'), mishap);
  expect(await setUp()).toBe(first);
  rmSync(at('mishap'));
  expect(await setUp()).toBe(second);
});

test('what a killed install left is not built on', async () => {
  const { at, setUp } = clone();
  writeFileSync(at('mishap'), 'touch node_modules/a/half; kill -9 $$');
  expect(await setUp()).not.toContain('run');
  rmSync(at('mishap'));
  expect(await setUp()).toBe('install run 0');
  expect(existsSync(at('node_modules/a/half'))).toBe(false);
});
