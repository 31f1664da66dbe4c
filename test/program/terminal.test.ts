import { cpSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { microsoftDice } from '../../source/basics/random.js';
import textWidth from '../../source/tui/terminal/text-width.js';
import { fixturePath } from '../support/games.js';
import { CLI, KEYS, launch, openTerminal, outlived, paste, scratchFolder } from '../support/program.js';
import { cellAt, click, drag, find, press, release } from '../support/screen.js';
import { scaled } from '../support/solving.js';

/* eslint-disable no-control-regex -- these tests read escape sequences */

function expectGivenBack({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes).toMatchObject({
    mouseTrackingMode: 'none',
    bracketedPasteMode: false,
    wraparoundMode: true,
  });
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
}

describe('the terminal is given back', () => {
  const CRASH = 'data:text/javascript,process.on("SIGURG",()=>{throw new Error("boom")})';

  test.each([
    ['quit', (terminal) => terminal.send('quit\r'), 0],
    ['Ctrl-C', (terminal) => terminal.send('half a line\x03'), 0],
    ['Ctrl-C in a paste that never ends', (terminal) => terminal.send('\x1b[200~half a paste\x03'), 0],
    ...['SIGTERM', 'SIGHUP', 'SIGUSR2', 'SIGALRM', 'SIGXCPU'].map((signal) => [
      signal,
      (_, pid) => process.kill(pid, signal),
      128 + constants.signals[signal],
    ]),
    ['a crash', (_, pid) => process.kill(pid, 'SIGURG'), 70],
  ])('after %s', async (_, end, code) => {
    const game = [process.execPath, '--import', CRASH, CLI, '--deal', '1'];
    const terminal = openTerminal(
      outlived('sh', '-c', 'ulimit -c 0; echo "pid $$"; exec "$@"', 'sh', ...game),
    );
    await terminal.until('Q♥');
    expect([terminal.emulator.buffer.active.type, terminal.emulator.modes.mouseTrackingMode]).toEqual([
      'alternate',
      'drag',
    ]);
    end(terminal, Number(/pid (\d+)/.exec(terminal.output)[1]));
    await terminal.until(/^code \d+/m);
    expectGivenBack(terminal);
    expect(terminal.text).toMatch(new RegExp(`^pid [^]*\\sicanon[^]*\\secho\\s[^]*^code ${code}$`, 'm'));
    expect(terminal.text.includes('a fault of its own: boom')).toBe(code === 70);
    expect(terminal.text).not.toMatch(/^\s+at /m);
  });

  test('and when it closes, the game is saved and ends by its signal', async () => {
    const home = scratchFolder();
    const terminal = await launch('--deal 1', { home });
    terminal.send('\t');
    await terminal.until('Moves 1');
    terminal.pty.destroy();
    expect((await terminal.exit).signal).toBe(constants.signals.SIGHUP);
    expect((await launch('', { home })).text).toContain('Moves 1');
  });

  test('by Ctrl-Z, and taken again by fg at its new size', async () => {
    const terminal = openTerminal(['bash', '--norc', '-i'], { env: { PS1: 'shell$ ', HISTFILE: '' } });
    await terminal.until('shell$');
    terminal.send(
      `bind 'set enable-bracketed-paste off'\rsh -c '"$0" "$1" --deal 1; true' "${process.execPath}" "${CLI}"\r`,
    );
    await terminal.until('Q♥');
    terminal.send('\t\x1a');
    await terminal.until(/Stopped[^]*shell\$/);
    expectGivenBack(terminal);
    terminal.resize(140, 45);
    terminal.send('fg\r');
    await terminal.until(() => terminal.lines[43] === '>');
    terminal.send('\t');
    await terminal.until('Moves 2');
    expect(terminal.emulator.modes.mouseTrackingMode).toBe('drag');
    terminal.send('\x03');
    await terminal.until('shell$');
    expectGivenBack(terminal);
  });
});

describe('under a shell with job control', () => {
  async function inShell() {
    const terminal = openTerminal(['bash', '--norc', '-i'], { env: { PS1: 'shell$ ', HISTFILE: '' } });
    await terminal.until('shell$');
    terminal.send(`set -b; sh -c 'echo "pid $$"; exec "$0" "$1" --deal 1' "${process.execPath}" "${CLI}"\r`);
    await terminal.until('Q♥');
    return { terminal, pid: Number(/pid (\d+)/.exec(terminal.output)[1]) };
  }
  const STOPS = {
    'Ctrl-Z': ({ terminal }) => terminal.send('\x1a'),
    SIGSTOP: ({ pid }) => process.kill(pid, 'SIGSTOP'),
  };

  test.each(Object.keys(STOPS))('kill %%1 ends a game that %s stopped', async (how) => {
    const { terminal, pid } = await inShell();
    STOPS[how]({ terminal, pid });
    await terminal.until(() => terminal.output.includes('Stopped'));
    terminal.send('kill %1\r');
    await terminal.until(() => terminal.output.includes('Terminated'));
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  });

  test('after a stop from outside and fg, keys work and the board is drawn afresh', async () => {
    const { terminal, pid } = await inShell();
    STOPS.SIGSTOP({ pid });
    await terminal.until('Stopped');
    terminal.send('fg\r');
    await terminal.until(() => !terminal.text.includes('Stopped') && terminal.text.includes('Q♥'));
    terminal.send('\t');
    await terminal.until('Moves 1');
    expect(terminal.emulator.modes.bracketedPasteMode).toBe(true);
    terminal.send('\x03');
    await terminal.until(() => terminal.emulator.buffer.active.type === 'normal');
  });
});

test('without an alternate screen, the prompt comes back below the board', async () => {
  const terminal = openTerminal(outlived(process.execPath, CLI, '--deal', '1'));
  for (const final of 'hl') {
    terminal.emulator.parser.registerCsiHandler({ prefix: '?', final }, ([mode]) => mode === 1049);
  }
  await terminal.until('Q♥');
  terminal.send('\t');
  await terminal.until('Moves 1');
  terminal.send('\x03');
  await terminal.until(/^code 0/m);
  expect(terminal.text).toMatch(/Q♥[^]*\? help +Menu\nspeed /);
});

test('DEV=true, as set for some other program, changes nothing', async () => {
  expect((await launch('--deal 1', { env: { DEV: 'true' } })).text).toContain('Q♥');
});

describe('sizes', () => {
  test.each([40, 50, 80, 140])(
    'the tallest pile and the whole Fifteen Puzzle are readable at %d×24',
    async (columns) => {
      const tall = await launch(['--layout', fixturePath('tallest.layout')], { columns });
      tall.send(KEYS.escape);
      await tall.until(() => !/Move every card|explains this game/.test(tall.text));
      const build = 'K♠ Q♥ J♠ 10♥ 9♠ 8♥ 7♠ 6♥ 5♠ 4♥ 3♠ 2♥ A♠'.split(' ');
      expect(build.map((name) => find(tall, name).y)).toEqual(build.map((_, index) => 8 + index));
      const fifteen = await launch('fifteen --deal 1', { columns });
      expect(new Set(fifteen.text.match(/(10|[2-9AJQK])[♠♥♦♣]/g)).size).toBe(52);
    },
  );

  test('resizing redraws as a fresh start would, and a tiny window makes the game wait', async () => {
    const board = (terminal) => terminal.lines.slice(1, -3).join('\n');
    const [terminal, large] = [
      await launch('--deal 1'),
      await launch('--deal 1', { columns: 140, rows: 45 }),
    ];
    terminal.resize(30, 8);
    await terminal.until('More room');
    terminal.send('\t');
    terminal.send('x');
    await terminal.until('> x');
    terminal.send('\x7f');
    terminal.resize(1, 1);
    terminal.resize(140, 45);
    await terminal.until(() => board(terminal) === board(large));
    expect(terminal.text).toContain('Moves 0');
    expect(terminal.output).not.toMatch(/\x1b\[[23]J/);
  });

  test('a 1×1 terminal does no harm', async () => {
    const terminal = openTerminal([process.execPath, CLI, '--deal', '1'], { columns: 1, rows: 1 });
    await terminal.nextFrame();
    terminal.send('?+ \rhelp\r\x03');
    expect((await terminal.exit).exitCode).toBe(0);
  });
});

describe('looks', () => {
  test.each([
    ['true colour', {}, /[;[]38;2;/, undefined],
    ['256 colours', { COLORTERM: undefined }, /[;[]38;5;/, /[;[]38;2;/],
    ['16 colours', { COLORTERM: undefined, TERM: 'xterm' }, /[;[]31[;m]/, /[;[][34]8;/],
    ['true colour under CI', { CI: 'true' }, /[;[]38;2;/, undefined],
  ])('%s', async (_, env, used, unused) => {
    const { output } = await launch('--deal 1', { env });
    expect([used.test(output), unused?.test(output) ?? false]).toEqual([true, false]);
  });

  test('NO_COLOR has no colour, yet red differs from black', async () => {
    const terminal = await launch('--deal 1', { env: { NO_COLOR: '1' } });
    expect(terminal.output).not.toMatch(/\x1b\[([\d;]*;)?(3[0-8]|4[0-8]|9\d|10\d)[\d;]*m/);
    expect(['A♥', 'A♠'].map((name) => cellAt(terminal, find(terminal, name)).isInverse() !== 0)).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ['--ascii', {}],
    ['', { LANG: 'C' }],
  ])('ASCII only: %s %o', async (flag, env) => {
    const terminal = await launch(`--deal 1 ${flag}`, { env, columns: 140, rows: 45 });
    terminal.send(' ?');
    await terminal.until('Pick up');
    terminal.send('+é');
    await terminal.until(/New game[^]*> \?/);
    expect(terminal.output).toMatch(/QH/);
    expect(terminal.output).not.toMatch(/[^\x00-\x7f]/);
  });

  test('a saved theme wins over NO_COLOR', async () => {
    const home = scratchFolder();
    cpSync(fixturePath('v1/settings.json'), join(home, 'settings.json'));
    expect((await launch('--deal 1', { home, env: { NO_COLOR: '1' } })).output).toMatch(/[;[]38;2;/);
  });

  test('set theme and set mouse take effect at once, and are remembered', async () => {
    const home = scratchFolder();
    const hasOwnGround = (terminal) => cellAt(terminal, { x: 0, y: 15 }).isBgDefault();
    const terminal = await launch('--deal 1', { home });
    expect(hasOwnGround(terminal)).toBe(false);
    terminal.send('set theme terminal\rset mouse off\r');
    await terminal.until('Set mouse');
    for (const each of [terminal, await launch('', { home })]) {
      expect([hasOwnGround(each), each.emulator.modes.mouseTrackingMode]).toEqual([true, 'none']);
    }
  });
});

/** The row and the last column of each stretch of text that was drawn. */
function runsSince({ output }, from) {
  const runs = output
    .slice(from)
    .replace(/\x1b\[[\d;]*m/g, '')
    .matchAll(/\x1b\[(\d+);(\d+)H([^\x1b]*)/g);
  return [...runs].map(([, row, column, text]) => ({
    row: Number(row),
    end: Number(column) + textWidth(text) - 1,
  }));
}

test.each(['--deal 1 --draw 3', 'fifteen --deal 1'])(
  'a storm of keys, clicks and resizes never crashes %s or draws outside it',
  async (flags) => {
    const roll = microsoftDice(flags.length);
    const pick = (items) => items[roll(items.length)];
    const spot = () => ({ x: roll(100), y: roll(30) });
    const keys = [
      ...Object.values(KEYS).slice(0, 4),
      ...' \r\t/,.!?+\x7f\x10\x15',
      '\x1b\x1b[C',
      '\x1b[1;5P',
      '\x1b[3~',
    ];
    const lines = [
      'd',
      '3 7',
      'w',
      'hint',
      'solve',
      'rewind',
      'restart',
      'moves',
      'stats',
      'newgame 2',
      'set theme mono',
      'set theme felt',
      '世😀',
    ];
    const mouse = () => pick([click, click, press, drag, release])(spot());
    const inputs = [() => pick(keys), () => pick(keys), () => pick(keys), mouse, mouse];
    const terminal = openTerminal(outlived(process.execPath, CLI, ...flags.split(' ')));
    await terminal.until(/^>/m);
    for (let round = 0; round < scaled(25); round++) {
      const [columns, rows] =
        round % 4 === 3 ? [2 + roll(60), 1 + roll(20)] : [50 + roll(100), 24 + roll(25)];
      const storm = () => Array.from({ length: 50 }, () => pick(inputs)()).join('');
      const resizedAt = terminal.output.length;
      terminal.resize(columns, rows);
      terminal.send(`${storm()}\x15${paste(`${pick(lines)}\n`)}${storm()}\x15`);
      if (round % 4 === 3) continue;
      // Keys can overtake the news of a resize. Once the game has drawn a whole last row, it knows the size.
      terminal.send(`\x0cround${round}`);
      const knowsSize = () =>
        runsSince(terminal, resizedAt).some(({ row, end }) => row === rows && end === columns);
      await terminal.until(() => terminal.lines[rows - 2] === `> round${round}` && knowsSize());
      const from = terminal.output.length;
      terminal.send(`\x15${storm()}\x15done${round}`);
      await terminal.until(`> done${round}`);
      expect(runsSince(terminal, from).filter(({ row, end }) => row > rows || end > columns)).toEqual([]);
      terminal.send('\x15');
    }
    terminal.send('\x03');
    await terminal.until(/^code 0$/m);
    expectGivenBack(terminal);
  },
);
