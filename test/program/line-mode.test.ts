import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { fifteenWith, fixture, fixturePath, klondikeWith } from '../support/games.js';
import { CLI, launch, piped, run, scratchFolder, winningCommands } from '../support/program.js';

const WALKTHROUGH = ['--layout', fixturePath('walkthrough.layout')];
const SMALL_HEAP = { node: ['--max-old-space-size=128'] };

test('the walkthrough prints the expected boards', async () => {
  const { stdout, stderr, code } = await piped(WALKTHROUGH, fixture('walkthrough.commands'));
  expect(stdout.replace(/^(Game|Score): .*\n/gm, '').trim()).toBe(fixture('walkthrough.expected').trim());
  expect([stdout.match(/^Score: \d+$/gm).at(-1), stderr, code]).toEqual(['Score: 20', '', 0]);
});

test('a refusal names its line, the run goes on, and the exit code is 1', async () => {
  const { stdout, stderr, code } = await piped(WALKTHROUGH, '# note\n\nmove 8c to 9s\n3h');
  expect([stderr, code]).toEqual(["line 3: 8C can't go on 9S: both are black.\n", 1]);
  expect(stdout).toContain('Played: move 3h to 4s');
});

test('the Fifteen Puzzle prints a pile a line', async () => {
  const { stdout } = await piped('--deal 617', 'newgame fifteen 1\n');
  for (const line of ['Deal: 617', 'Deal: 1', ' 1: r-JD  b-QC  b-10S r-7D', '14: empty']) {
    expect(stdout.split('\n')).toContain(line);
  }
});

test('draw 3 and a pass limit get lines of their own', async () => {
  expect((await piped('--deal 1 --draw 3 --passes 2', 'd')).stdout).toContain(
    'Discard: r-4H b-AC r-4D (top)\nPass: 1 of 2\n',
  );
});

test('piped play neither reads nor writes what is stored', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), fixture('v1/settings.json'));
  const { stdout } = await piped('--deal 1', 'd\nset theme mono\nstats\n', { home });
  expect([stdout.split('\n')[0], readdirSync(home)]).toEqual(['Game: Klondike, draw 1', ['settings.json']]);
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe(fixture('v1/settings.json'));
});

test('on a terminal, --plain prompts and never moves the cursor', async () => {
  const terminal = await launch(['--plain', ...WALKTHROUGH]);
  // Ctrl-Space comes first.
  terminal.send('\0move 8c to 9s\rhint\r');
  await terminal.until(/both are black[^]*(Hint: |unwinnable)/);
  terminal.send('\x04');
  expect((await terminal.exit).exitCode).toBe(0);
  expect(terminal.output).not.toContain('\x1b');
});

describe('files as Windows saves them', () => {
  const crlf = (text) => text.replaceAll('\n', '\r\n');
  test.each([
    ['UTF-8 with a BOM', (text) => Buffer.from(`\ufeff${crlf(text)}`)],
    ['UTF-16', (text) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 without a BOM', (text) => Buffer.from(text, 'utf16le')],
    ['a DOS end of file', (text) => Buffer.from(`${crlf(text)}\x1a`)],
  ])('%s', async (_, encode) => {
    const layout = join(scratchFolder(), 'deal.txt');
    writeFileSync(layout, encode(fixture('walkthrough.layout')));
    const clean = await piped(WALKTHROUGH, fixture('walkthrough.commands'));
    expect(await piped(['--layout', layout], encode(fixture('walkthrough.commands')))).toEqual(clean);
  });
});

describe.each([
  ['klondike', klondikeWith(), ''],
  ['klondike', klondikeWith({ draw: '3' }), '--draw 3'],
  ['fifteen', fifteenWith({ piles: 'queue' }), '--piles queue'],
])('half a game of %s (%#)', (name, game, rules) => {
  test('goes on to the same win once saved and loaded, or exported and reopened', async () => {
    const home = scratchFolder();
    const commands = winningCommands(game, 2);
    const [first, rest] = [commands.slice(0, 25), commands.slice(25).join('\n')];
    await piped(
      `${name} --deal 2 ${rules}`,
      [...first, 'save "~/My Game.json"', 'export Half.layout'].join('\n'),
      { home },
    );
    const runs = await Promise.all([
      piped(['--load', join(home, 'My Game.json')], `undo 25\nredo 25\n${rest}`),
      piped('--deal 9', `load My Game.json\n${rest}`, { home }),
      piped(`--layout Half.layout ${rules}`, rest, { home }),
    ]);
    for (const { stdout, code } of runs) expect([stdout.match(/You won/g), code]).toEqual([['You won'], 0]);
  });
});

describe('files that the player names', () => {
  test('save and export write over their own kind only', async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'notes'), 'precious');
    const lines = [
      'save notes',
      'export notes',
      'save a',
      'save a',
      'export a',
      'export b',
      'export b',
      'save .',
      'save no/a',
      'save /dev/null',
    ];
    const { stderr } = await piped('--deal 1', lines.join('\n'), { home });
    expect(stderr.match(/^line \d+/gm)).toEqual([1, 2, 5, 8, 9, 10].map((number) => `line ${number}`));
    expect(stderr).toContain('Cannot write notes: it exists, and is not a saved game.');
    expect(readFileSync(join(home, 'notes'), 'utf8')).toBe('precious');
  });

  test('save writes through a link whose file does not exist yet', async () => {
    const home = scratchFolder();
    symlinkSync('target', join(home, 'link'));
    await piped('--deal 1', 'save link', { home });
    expect([lstatSync(join(home, 'link')).isSymbolicLink(), existsSync(join(home, 'target'))]).toEqual([
      true,
      true,
    ]);
  });

  const SAVED = fixture('v1/klondike.json');
  test.each([
    [SAVED.slice(0, 300), 'it is cut off or damaged'],
    [
      SAVED.replace('move as to f', 'move 5c to f'),
      "step 3 of its history is wrong: 5C can't start a suit pile",
    ],
    [SAVED.replace('"undone"', '"x"'), 'its "undone" is missing or wrong'],
    [SAVED.replace(/"undone":\d+/, '"undone":999'), 'it has undone more moves than it holds'],
    [SAVED.replace('"version":1', '"version":99'), 'it comes from a newer version'],
    ['{"name":"other"}', 'it is not a saved game'],
    ['', 'it is empty'],
  ])('a bad saved game is named with its cause, and changes nothing (%#)', async (text, cause) => {
    const home = scratchFolder();
    writeFileSync(join(home, 'game'), text);
    const { stdout, stderr } = await piped('--deal 617', 'load game\nboard', { home });
    expect(stderr).toContain(`line 1: Cannot open game: ${cause}`);
    expect(stdout.match(/^Deal: .*/gm)).toEqual(['Deal: 617', 'Deal: 617']);
  });

  test('escape sequences in a file, a file name or a command never reach the terminal', async () => {
    const home = scratchFolder();
    const escape = '\x1b]0;owned\x07\x9b2J';
    writeFileSync(join(home, 'bad'), fixture('walkthrough.layout').replace('4S', escape));
    const runs = await Promise.all([
      piped('--deal 1', `${escape}\nload ${escape}\nsave ${escape}\nset ${escape}\nset draw ${escape}`, {
        home,
      }),
      piped('--layout bad', '', { home }),
      ...[['--load', escape], [`--${escape}`], [escape], ['--deal', escape]].map((flags) => piped(flags)),
    ]);
    for (const { stdout, stderr } of runs) {
      expect(stderr).toContain('^[');
      expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });
});

describe('limits hold within a small heap', () => {
  test('a 200 MB line', async () => {
    const megabyte = Buffer.alloc(2 ** 20, 'x');
    const input = Readable.from([...Array(200).fill(megabyte), '\nd\n']);
    const { stdout, stderr } = await piped('--deal 1', input, SMALL_HEAP);
    expect(stderr).toBe('line 1: That line is too long: a command is at most 1,000 characters.\n');
    expect(stdout).toContain('23--- r-4H');
  });

  test.each([
    ['--layout', '32 MiB'],
    ['--load', '16 MiB'],
  ])('%s /dev/zero', async (flag, limit) => {
    expect(await piped([flag, '/dev/zero'], '', SMALL_HEAP)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(limit),
    });
  });
});

describe('when an output fails', () => {
  test('a closed stderr stops nothing, and the exit code still tells of the refusal', async () => {
    const child = spawn(process.execPath, [CLI, '--deal', '1']);
    child.stderr.destroy();
    child.stdin.end(`${'nonsense\n'.repeat(50)}d\n`);
    const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    expect([stdout.includes('23--- r-4H'), code]).toEqual([true, 1]);
  });

  test.runIf(existsSync('/dev/full'))('a full stdout is no fault of the program', async () => {
    const { stderr, code } = await run('sh', ['-c', '"$0" "$1" --deal 1 >/dev/full', process.execPath, CLI]);
    expect([stderr, code]).toEqual(['solitaire: Cannot write the output: the disk is full.\n', 2]);
  });
});

test('Ctrl-C stops a piped script between its lines', async () => {
  const home = scratchFolder();
  // The signal comes with the first answer, when the whole script has already been read.
  const interrupt = `data:text/javascript,
    const write = process.stdout.write.bind(process.stdout);
    process.stdout.write = (text) => (text.includes('Played') && process.kill(process.pid, 'SIGINT'), write(text));`;
  const { stdout, code } = await piped('--deal 1', `${'d\nundo\n'.repeat(100)}save late\n`, {
    home,
    node: ['--import', interrupt],
  });
  expect([code, readdirSync(home)]).toEqual([null, []]);
  expect(stdout.match(/^> /gm).length).toBeLessThan(50);
});

test('short forms: "d 3" is one step, "w4" is "w 4", and "moves" leaves out a second empty pile', async () => {
  const { stdout, code } = await piped('--deal 1', 'd 3\nw3\nundo 2\nnewgame fifteen 1\nmoves\n');
  expect([stdout, code]).toEqual([
    expect.stringMatching(/(Played: newcard\n){3}[^]*Played: move 4d to 5c[^]*24--- empty/),
    0,
  ]);
  expect(stdout.split('Legal moves:')[1].match(/^move .*/gm)).toHaveLength(13);
});

test('--spoken prints no grid, and after a move only what changed', async () => {
  const lines = ['ah', 'd', 'pile 6', 'describe w', 'where qd', 'where 2c', 'qh 10s', 'hint', 'undo'];
  const { stdout, stderr } = await piped('--deal 1 --spoken', lines.join('\n'));
  const answers = stdout.split(/^> .*\n/m).map((text) => text.trim());
  expect(answers[0]).toContain('Table pile 6: 5 cards face down, ace of hearts.');
  expect(answers.slice(1)).toEqual([
    'Ace of hearts to its suit pile. Queen of diamonds turned over.',
    'Drew four of hearts.',
    'Table pile 6: 4 cards face down, queen of diamonds.',
    'Discard: four of hearts.',
    'Queen of diamonds is in table pile 6, on top.',
    'Two of clubs has not been seen.',
    '',
    expect.stringMatching(/^Hint: move ace of spades\nWhy: Ace of spades is safe/),
    'Undid: Drew four of hearts.',
  ]);
  expect([stdout.includes('---'), stderr]).toEqual([
    false,
    expect.stringContaining("Queen of hearts can't go on ten of spades"),
  ]);
});
