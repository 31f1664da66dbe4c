import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CODE_CACHE_FILE } from '../../scripts/code-cache.js';
import { GAMES } from '../../source/games/index.js';
import { CLI, ROOT, run, scratchFolder } from '../support/program.js';

function copyOfDist() {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'dist'), folder, { recursive: true });
  const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name))));
  return { edit, help: () => run(process.execPath, [join(folder, 'cli.js'), '--help']) };
}

describe('the code cache', () => {
  test('is accepted by a plain Node', async () => {
    const spy = `import vm from 'node:vm';
      vm.Script = class extends vm.Script { constructor(...given) { super(...given); console.log(this.cachedDataRejected); } };`;
    const flags = ['--import', `data:text/javascript,${encodeURIComponent(spy)}`];
    expect((await run(process.execPath, [...flags, CLI, '--version'])).stdout).toMatch(/^false\n/);
  });

  test('is not used after an edit that keeps the length of the bundle', async () => {
    const { edit, help } = copyOfDist();
    edit('program.js', (bytes) => bytes.toString().replace('for the terminal. Its', 'for the TERMINAL. Its'));
    expect((await help()).stdout).toContain('TERMINAL');
  });

  test('is not used when it is damaged', async () => {
    const { edit, help } = copyOfDist();
    edit(CODE_CACHE_FILE, (bytes) => bytes.fill(0xab, bytes.length - 500_000, bytes.length - 100_000));
    expect(await help()).toMatchObject({ code: 0, stderr: '' });
  });
});

const readJson = (name) => JSON.parse(readFileSync(join(ROOT, name), 'utf8'));

test('the notices name the packages in the bundle', () => {
  const notices = readFileSync(join(ROOT, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  const bundled = readJson('dist/program.js.map').sources.flatMap(
    (path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  expect(bundled).toEqual(expect.arrayContaining(['ink', 'react', 'meow', 'yoga-layout']));
  expect(bundled.filter((name) => !notices.includes(`\n${name} `))).toEqual([]);
  expect(notices).toContain('Permission is hereby granted');
});

test('the lock file names no registry', () => {
  expect(Object.values(readJson('package-lock.json').packages).filter(({ resolved }) => resolved)).toEqual(
    [],
  );
});

test('the tarball installs offline, holds the docs and plays every game', async () => {
  const [copy, prefix] = [scratchFolder(), scratchFolder()];
  // Some versions of npm run `prepare` even under --ignore-scripts, which would rebuild what other tests are using.
  const manifest = { ...readJson('package.json'), scripts: {} };
  for (const name of manifest.files) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  const npm = (...words) =>
    run('npm', [...words, '--offline', '--cache', join(prefix, 'cache')], { cwd: copy });
  await npm('pack');
  const installed = await npm('install', '--global', '--prefix', prefix, `solitaire-${manifest.version}.tgz`);
  expect(installed.code, installed.stderr).toBe(0);
  expect(existsSync(join(prefix, 'lib/node_modules/solitaire/docs/playing.md'))).toBe(true);
  for (const { name } of GAMES) {
    const played = await run(join(prefix, 'bin/solitaire'), [name, '--deal', '1'], {
      input: 'hint\n',
      env: { PATH: process.env.PATH, SOLITAIRE_HOME: prefix },
    });
    expect(played).toMatchObject({ code: 0, stdout: expect.stringContaining('Hint: ') });
  }
});

test('SOLITAIRE_DEBUG gives the place in the source of a fault', async () => {
  const fault = 'data:text/javascript,String.prototype.normalize=()=>{throw new Error("boom")}';
  const crash = (env) => run(process.execPath, ['--import', fault, CLI, '--deal', '1'], { input: 'd', env });
  expect(await crash({})).toMatchObject({ code: 70, stderr: expect.stringContaining('SOLITAIRE_DEBUG=1') });
  expect((await crash({ SOLITAIRE_DEBUG: '1' })).stderr).toMatch(/source\/language\/words\.ts:\d+/);
});

/** A clone with the real scripts of an install, whose build only says that it ran. */
function fakeClone(folder) {
  const build = `node -e "fs.mkdirSync('dist');fs.writeFileSync('dist/cli.js','console.log(42)')"`;
  mkdirSync(join(folder, 'node_modules/tsx'), { recursive: true });
  cpSync(join(ROOT, 'scripts'), join(folder, 'scripts'), { recursive: true });
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ type: 'module', scripts: { build, setup: build } }),
  );
  return folder;
}

test('the command builds a clone that npm has linked without building', async () => {
  const clone = fakeClone(scratchFolder());
  expect((await run(process.execPath, [join(clone, 'scripts/solitaire.cjs')])).stdout).toBe('42\n');
});

test.each([
  ["npm's temporary clone is replaced by a folder", 'cache/tmp/clone', false],
  ['a checkout is left linked', 'checkout', true],
])('in a global install, a link to %s', async (_, place, staysLink) => {
  const root = scratchFolder();
  const [clone, link] = [fakeClone(join(root, place)), join(root, 'lib/node_modules/solitaire')];
  for (const folder of [dirname(link), join(root, 'cache')]) mkdirSync(folder, { recursive: true });
  symlinkSync(clone, link);
  const npm = {
    npm_config_cache: join(root, 'cache'),
    npm_config_global_prefix: root,
    npm_package_name: 'solitaire',
  };
  await run(process.execPath, ['scripts/prepare.js'], {
    cwd: clone,
    env: { PATH: process.env.PATH, ...npm },
  });
  expect([lstatSync(link).isSymbolicLink(), existsSync(join(clone, 'dist/cli.js'))]).toEqual([
    staysLink,
    true,
  ]);
});
