import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { microsoftDice } from '../../source/basics/random.js';
import { GAMES } from '../../source/games/index.js';
import { readSavedGame } from '../../source/match/saved-game.js';
import { files } from '../../source/platform/files.js';
import { AGREED, dailyAsStored } from '../support/agreement.js';
import { fifteenWith, fixture, fixturePath } from '../support/games.js';
import {
  CLI,
  expectAfter,
  launch,
  openTerminal,
  paste,
  piped,
  quit,
  scratchFolder,
  statsIn,
  winningCommands,
} from '../support/program.js';
import { scaled } from '../support/solving.js';

const read = (home, name) => readFileSync(join(home, name), 'utf8');
const movesShown = (terminal) => Number(/Moves (\d+)/.exec(terminal.text)[1]);

test('SIGKILL at any moment leaves a readable game with every move that was shown', async () => {
  const home = scratchFolder();
  const roll = microsoftDice(3);
  for (let round = 0; round < scaled(15); round++) {
    const terminal = await launch(round === 0 ? '--deal 1' : '', { home });
    const target = movesShown(terminal) + 1 + roll(6);
    // Moves keep coming, so that the kill falls in the midst of saving.
    const feeder = setInterval(() => terminal.send(paste('d\n'.repeat(1 + roll(8)))), 2);
    await terminal.until(() => movesShown(terminal) >= target);
    terminal.kill('SIGKILL');
    clearInterval(feeder);
    await terminal.exit;
    const { match } = readSavedGame(read(home, 'klondike.json'), GAMES).value;
    expect([match.deal, match.history.line.size >= movesShown(terminal)]).toEqual(['1', true]);
  }
});

/** Node's flags for a program that lives on 2 January 2026, and is killed before that one of its writes. */
function killedBefore(write) {
  const hook = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    globalThis.Date = class extends Date {
      constructor(...given) { super(...(given.length > 0 ? given : [2026, 0, 2, 12])); }
    };
    let count = 0;
    for (const name of ['renameSync', 'rmSync', 'openSync']) {
      const real = fs[name];
      fs[name] = (path, ...rest) => {
        const isWrite = path.startsWith?.(process.env.SOLITAIRE_HOME) && (name !== 'openSync' || rest[0] === 'a+');
        if (isWrite && count++ === ${write}) process.kill(process.pid, 'SIGKILL');
        return real(path, ...rest);
      };
    }
    syncBuiltinESMExports();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(hook)}`];
}

test('a kill before each write of a daily win leaves the game, the history and the calendar in agreement', async () => {
  const win = winningCommands(fifteenWith({ ranks: '2' }), 2026010201);
  const states = [];
  for (let write = 0, isKilled = true; isKilled; write++) {
    const home = scratchFolder();
    const flags = 'fifteen --ranks 2 --daily --plain'.split(' ');
    const terminal = openTerminal([process.execPath, ...killedBefore(write), CLI, ...flags], {
      home,
      env: { TZ: process.env.TZ },
    });
    terminal.send(`${win.join('\r')}\rquit\r`);
    isKilled = (await terminal.exit).signal === 9;
    const clock = { date: () => new Date(2026, 0, 2, 12) };
    const found = dailyAsStored({ files, clock, folders: { data: home, config: home } });
    expect(found).toEqual(AGREED[found.game]);
    states.push(found.game);
  }
  expect(states.join(' ')).toMatch(/^(unplayed ){2}(playing ){8,}(won ){5}won$/);
});

test('version 3 opens whole: its results, its help, and the writes that a kill left pending', async () => {
  const home = scratchFolder();
  cpSync(fixturePath('v3'), home, { recursive: true });
  const terminal = await launch('fifteen --ranks 2 --deal 3 --plain', { home });
  await expectAfter(terminal, 'share\r', 'With peeking');
  await expectAfter(terminal, 'history\r', /3 .*2026010201 +won[^]*2 .*layout +won[^]*1 .* 1 +won/);
  await expectAfter(terminal, 'stats\r', 'Played 2, won 2');
  await expectAfter(terminal, 'calendar\r', '(best 1)');
  expect(terminal.text).not.toMatch(/set aside|could not/);
});

describe('version 1, as it was released', () => {
  const released = () => {
    const home = scratchFolder();
    cpSync(fixturePath('v1'), home, { recursive: true });
    return home;
  };

  test('its games resume with their history, and its settings hold', async () => {
    const home = released();
    const klondike = await launch('--plain', { home });
    expect(klondike.text).toMatch(/Klondike, draw 3, Vegas\nDeal: 1\n[^]*Score: -2\n/);
    klondike.send('redo\rundo 2\rset\r');
    await klondike.until(/Redid "newcard"[^]*Undid 2 steps[^]*theme +four-colour/);
    await quit(klondike);
    const fifteen = await launch('fifteen --plain', { home });
    fifteen.send('undo\rredo\rredo\r');
    await fifteen.until(/Deal: 3[^]*Deal: 2[^]*Deal: 3/);
  });

  test('its results count', async () => {
    expect(await statsIn(released())).toMatchObject({
      played: 3,
      won: 1,
      vegasBalance: -2,
      games: [
        { game: 'fifteen', streak: 0, bestStreak: 1, bestTimeMs: 33, fewestMoves: 12 },
        { game: 'klondike', bestScore: -2 },
      ],
    });
  });

  test('its layouts open', async () => {
    expect((await piped(['--layout', fixturePath('v1/klondike.layout')])).stdout).toContain(
      '11--- r-6D        b-5S  r-AH  b-3C  r-AD',
    );
    expect((await piped(['--layout', fixturePath('v1/fifteen.layout')])).stdout).toContain(' 5: r-3H\n');
  });
});

test('version 2 opens whole: its games, history, review, daily win and settings', async () => {
  const home = scratchFolder();
  cpSync(fixturePath('v2'), home, { recursive: true });
  const terminal = await launch('--plain', { home });
  expect(terminal.text).toContain('Which card is on top of table pile 7?');
  await expectAfter(terminal, 'back\r', /draw 3\nDeal: greenfelt:7/);
  await expectAfter(
    terminal,
    'history\r',
    /3 .*greenfelt:7 +unfinished[^]*2 .*FreeCell, 2 cells +2 +lost[^]*1 .*won/,
  );
  await expectAfter(terminal, 'review 2\rresume 2\r', /You made 2 moves[^]*Cells: b-AS +b-5S/);
  await expectAfter(terminal, 'calendar\r', '(best 1)');
  await expectAfter(terminal, 'bind\r', /x +d 3/);
  expect(terminal.text).not.toMatch(/set aside|could not/);
});

describe.each(['klondike.json', 'settings.json', 'results.jsonl'])('%s', (name) => {
  const playWith = async (text, warning) => {
    const home = scratchFolder();
    writeFileSync(join(home, name), text);
    const terminal = await launch('', { home, columns: 140 });
    terminal.send(paste('d\nset mouse off\n'));
    await terminal.until(new RegExp(`Moves 1[^]*${name} ${warning}`));
    expect((await quit(terminal)).exitCode).toBe(0);
    return home;
  };

  test('is set aside with a message if it is damaged', async () => {
    const damaged = fixture(`v1/${name}`).slice(0, 50);
    const home = await playWith(damaged, 'was set aside');
    expect(read(home, `${name}.damaged`)).toBe(damaged);
    expect(JSON.parse(read(home, name).replace(/}\n{[^]*/, '}')).format).toMatch(/^solitaire-/);
  });

  test('is left alone if it is from a newer version', async () => {
    const newer = fixture(`v1/${name}`).replace(/"version": ?1/g, '"version":99');
    expect(read(await playWith(newer, 'is left alone'), name)).toBe(newer);
  });
});

test('a result that was cut off costs no other', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'results.jsonl'), fixture('v1/results.jsonl').slice(0, -20));
  const terminal = await launch('--deal 1', { home });
  terminal.send('d\r');
  await quit(terminal);
  const { stdout, stderr } = await piped('stats', '', { home });
  expect([stdout.split('\n')[0], stderr]).toEqual([
    'Played 4, won 1 (25%).',
    '1 result could not be counted: it is cut off or damaged.\n',
  ]);
});

test('a zero as the first byte of the results costs one line', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'results.jsonl'), `\0${fixture('v1/results.jsonl').slice(1)}`);
  expect([await statsIn(home), readdirSync(home)]).toMatchObject([{ played: 3, won: 1 }, ['results.jsonl']]);
});

test('with no home folder, the game plays and says that nothing is stored', async () => {
  const noHome = `data:text/javascript,import os from 'node:os'; os.homedir = () => { throw new Error('no home') }`;
  const terminal = openTerminal([process.execPath, '--import', noHome, CLI, '--deal', '1'], {
    env: { SOLITAIRE_HOME: undefined },
  });
  await terminal.until('nothing is stored');
  terminal.send('\t');
  await terminal.until('Moves 1');
  expect((await quit(terminal)).exitCode).toBe(0);
});

test('with a folder that cannot be written, the game plays on and says so', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const terminal = await launch('--deal 1', { home: join(file, 'home') });
  terminal.send('\t');
  await terminal.until(/Moves 1[^]*Cannot save the game/);
  expect((await quit(terminal)).exitCode).toBe(0);
});

test('when the disk fills in mid-write, the game plays on, says so, and keeps the last whole save', async () => {
  const home = scratchFolder();
  const terminal = openTerminal(
    ['sh', '-c', 'ulimit -f 2; exec "$0" "$1" --deal 1 --no-winnable', process.execPath, CLI],
    {
      home,
    },
  );
  await terminal.until(/^>/m);
  terminal.send(paste('d\n'.repeat(200)));
  await terminal.until(/Moves 200[^]*Cannot save the game/);
  await quit(terminal);
  expect(readSavedGame(read(home, 'klondike.json'), GAMES).value.match.history.line.size).toBeGreaterThan(10);
  expect(readdirSync(home).sort()).toEqual(['klondike.json', 'results.jsonl']);
});

test.each(['', '--plain'])(
  'when no file may hold a byte, "%s" plays on and leaves no lock',
  async (flags) => {
    const home = scratchFolder();
    const script = `ulimit -f 0; exec "$0" "$1" --deal 1 ${flags}`;
    const terminal = openTerminal(['sh', '-c', script, process.execPath, CLI], { home });
    await terminal.until('Cannot save the game');
    await expectAfter(terminal, 'ah\r', /Score:? 1\d/);
    await expectAfter(terminal, 'as\r', /Score:? [23]\d/);
    expect([(await quit(terminal)).exitCode, readdirSync(home).includes('lock')]).toEqual([0, false]);
  },
);

test('two copies at once both record their wins, and winning again after undo counts once', async () => {
  const home = scratchFolder();
  await Promise.all(
    [1, 2].map(async (deal) => {
      const terminal = await launch(`fifteen --ranks 4 --deal ${deal}`, { home });
      const win = winningCommands(fifteenWith({ ranks: '4' }), deal);
      terminal.send(paste([...win, 'undo', win.at(-1), 'stats', ''].join('\n')));
      await terminal.until('Your results');
      await quit(terminal);
    }),
  );
  expect(await statsIn(home)).toMatchObject({ played: 2, won: 2 });
});

test('without SOLITAIRE_HOME, files go to the platform’s folders', async () => {
  const home = scratchFolder();
  const terminal = await launch('--deal 1 --no-winnable', { env: { SOLITAIRE_HOME: undefined, HOME: home } });
  terminal.send('set draw 3\r');
  await quit(terminal);
  const files = readdirSync(home, { recursive: true }).filter((path) => path.endsWith('.json'));
  expect(files.map((path) => path.split('/').slice(-2).join('/')).sort()).toEqual([
    'solitaire/klondike.json',
    'solitaire/settings.json',
  ]);
});
