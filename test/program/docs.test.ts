import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../source/app/commands.js';
import { inGroups } from '../../source/language/command.js';
import { CLI, ROOT, run, scratchFolder } from '../support/program.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(([, text]) => text);

/** In the docs, … stands for something that varies. */
const asPattern = (text) =>
  new RegExp(`^${text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('…', '.+')}$`);

const EXAMPLES = PAGES.flatMap((page) => blocks(page, 'console'))
  .flatMap((block) => block.split(/^\$ /m).slice(1))
  .map((example) => /^(.*)\n([^]*)$/.exec(example).slice(1));

test.each(EXAMPLES)('$ %s', async (command, printed) => {
  const home = scratchFolder();
  const env = { PATH: process.env.PATH, SOLITAIRE_HOME: home, NODE: process.execPath, CLI };
  const { stdout } = await run('sh', ['-c', `solitaire() { "$NODE" "$CLI" "$@"; }; ${command}`], {
    cwd: home,
    env,
  });
  expect(stdout).toMatch(asPattern(printed));
});

test('the command reference is the table that the help and completion use', () => {
  const rows = inGroups(COMMANDS).flatMap(([group, members]) =>
    members.map((entry, index) => [
      index === 0 ? group : '',
      `\`${entry.usage}\``,
      (entry.aliases ?? []).map((alias) => `\`${alias}\``).join(', '),
      entry.summary,
    ]),
  );
  expect(read('docs/playing.md')).toContain(
    `|---|\n${rows.map((row) => `| ${row.join(' | ')} |`.replaceAll('|  |', '| |')).join('\n')}\n\n`,
  );
});

test('every link in the docs leads somewhere, and the README lists every page', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('the game that the docs say to copy passes the type checker', async () => {
  const project = join(scratchFolder(), 'tsconfig.json');
  const files = [join(ROOT, 'test/support/ladder/index.ts')];
  writeFileSync(
    project,
    JSON.stringify({
      extends: join(ROOT, 'tsconfig.json'),
      compilerOptions: { types: [] },
      include: [],
      files,
    }),
  );
  expect(
    await run(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', project]),
  ).toMatchObject({ stdout: '', code: 0 });
});

test('the packed package plays, and runs and types the bot of the docs, with no other package installed', async () => {
  const project = scratchFolder();
  const inProject = (command, args, input) => run(command, args, { cwd: project, input });
  // `npm pack` would build again, and pull dist/ away from the other tests.
  const unpack = `mkdir copy && cp -R "$0/package.json" "$0/dist" "$0/scripts" copy && (cd copy && npm pkg delete scripts && npm pack --silent)
    mkdir node_modules && tar xzf copy/*.tgz && mv package node_modules/solitaire`;
  await inProject('sh', ['-ec', unpack, ROOT]);
  const { bin } = JSON.parse(readFileSync(join(project, 'node_modules/solitaire/package.json'), 'utf8'));
  expect(
    (await inProject(process.execPath, [`node_modules/solitaire/${bin.solitaire}`, '--deal', '1'], 'hint'))
      .stdout,
  ).toContain('Hint: ');

  writeFileSync(join(project, 'bot.mjs'), blocks('docs/library.md', 'js')[0]);
  expect(await inProject(process.execPath, ['bot.mjs'])).toEqual({
    stdout: blocks('docs/library.md', 'text')[0],
    stderr: '',
    code: 0,
  });

  writeFileSync(
    join(project, 'typed.mts'),
    `import { deal, type Solitaire } from 'solitaire';\nconst game: Solitaire = deal({ number: 1 });\ngame.solve().verdict === 'won';`,
  );
  const checked = await inProject(process.execPath, [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    ...'--strict --noEmit --module nodenext --lib es2022 typed.mts'.split(' '),
  ]);
  expect(checked.stdout.match(/\(\d+,\d+\): error TS\d+/g)).toEqual(['(3,1): error TS2367']);
});
