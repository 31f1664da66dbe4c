import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, fixturePath, klondikeWith } from '../support/games.js';
import {
  BUSY_SOLVER,
  CLI,
  expectAfter,
  KEYS,
  launch,
  launchWithBusySolver,
  openTerminal,
  paste,
  scratchFolder,
  winningCommands,
} from '../support/program.js';
import { click, drag, find, press, release } from '../support/screen.js';
import { klondikeLayout } from '../support/sessions.js';

const { left, right, up, down, escape } = KEYS;
const WALKTHROUGH = ['--layout', fixturePath('walkthrough.layout')];
const AFTER_WALKTHROUGH = /Score 20 +Moves 5[^]*K♥ to pile 1/;

describe('the walkthrough', () => {
  test('by arrow keys', async () => {
    const keys = [`${left} ${right} `, `${right} ${right} `, `${down} `, `${right}\r`, `${down}] ${right} `];
    await expectAfter(await launch(WALKTHROUGH), keys.join(''), AFTER_WALKTHROUGH);
  });

  test('by typing', async () => {
    await expectAfter(
      await launch(WALKTHROUGH),
      fixture('walkthrough.commands').replaceAll('\n', '\r'),
      AFTER_WALKTHROUGH,
    );
  });

  test('by mouse: clicks, a drag, the deck and a double click', async () => {
    const terminal = await launch(WALKTHROUGH);
    const at = (text) => find(terminal, text);
    const firstPile = at('4♠');
    await expectAfter(terminal, click(at('3♥')) + click(at('4♠')), '3♥ onto 4♠');
    await expectAfter(
      terminal,
      press(at('4♠')) + drag({ x: 20, y: 15 }) + drag(at('5♦')) + release(at('5♦')),
      '4♠ onto 5♦',
    );
    await expectAfter(terminal, click(at('24')), 'Drew A♥');
    await expectAfter(terminal, click(at('A♥')).repeat(2), 'A♥ to its suit pile');
    await expectAfter(
      terminal,
      click(at('8♣')) + click({ x: 79, y: 0 }) + click(at('K♥')) + click(firstPile),
      AFTER_WALKTHROUGH,
    );
  });
});

test('a run of clicks on undo keeps undoing, though the key line shifts under it', async () => {
  const layout = join(scratchFolder(), 'choice.layout');
  writeFileSync(layout, klondikeLayout({ up: '4D', table: ['6S 5D', '6C'] }));
  const terminal = await launch(['--layout', layout]);
  await expectAfter(terminal, '\t\t\r', /Moves 3[^]*elsewhere/);
  const before = find(terminal, ', undo');
  await expectAfter(terminal, click(before).repeat(3), 'Moves 0');
  expect(find(terminal, ', undo')).not.toEqual(before);
});

describe('keys', () => {
  test('200 arrows in one write all count', async () => {
    // 200 steps round seven piles end on the fifth.
    await expectAfter(await launch('--deal 1'), `${right.repeat(200)} ${right}`, 'No pile takes 3♣');
  });

  test('↑ chooses a card within a build, and Esc puts it back', async () => {
    const terminal = await launch(['--layout', fixturePath('tallest.layout')]);
    await expectAfter(terminal, `${left}${up}${up} `, /4♥ *\n.*3♠ +↑.*\n.*2♥ +↑.*\n.*A♠ +↑/);
    await expectAfter(terminal, escape, /► ?3♠ +◄[^]*pick up/);
  });

  test('the shortcuts undo, redo and play the discard', async () => {
    const terminal = await launch(WALKTHROUGH);
    await expectAfter(terminal, '\t/', /Moves 2[^]*A♥ to its suit pile/);
    await expectAfter(terminal, ',,.', /Moves 1[^]*Redid: Drew A♥/);
  });

  test('Ctrl-Y redoes, F1 is help and F2 a new game', async () => {
    const terminal = await launch(WALKTHROUGH);
    await expectAfter(terminal, '\t,\x19', /Moves 1[^]*Redid/);
    await expectAfter(terminal, '\x1bOP', 'Pick up, or put down');
    await expectAfter(terminal, '\x1bOQ', /Game +◄/);
  });

  test('Ctrl-Z can be bound to undo, and suspends again once it is unbound', async () => {
    const terminal = openTerminal(['bash', '--norc', '-i'], { env: { PS1: 'shell$ ', HISTFILE: '' } });
    await terminal.until('shell$');
    await expectAfter(terminal, `"${process.execPath}" "${CLI}" --deal 1\r`, 'Q♥');
    await expectAfter(terminal, 'bind ctrl-z undo\r\t\t\x1a', /Moves 1 [^]*Undid/);
    await expectAfter(terminal, 'unbind ctrl-z\r\x1a', /Type "fg" to come back[^]*Stopped/);
    await expectAfter(terminal, 'fg\r', 'Moves 1 ');
    await expectAfter(terminal, '\x03', /shell\$\s*$/);
  });

  test('a held Tab stops at the empty deck', async () => {
    const terminal = await launch('--deal 1');
    await expectAfter(terminal, '\t'.repeat(40), /Moves 24[^]*↻[^]*The deck is empty/);
    await expectAfter(terminal, `${left}\t`, 'Moves 25');
  });

  test('a doubled Enter plays nothing', async () => {
    const terminal = await launch('--deal 1');
    await expectAfter(terminal, `${left}d\r\r\rx`, /Moves 1 [^]*^> x/m);
    await expectAfter(terminal, `\x7f${right}${left}\r`, 'A♠ to its suit pile');
  });

  test('the command line edits, completes and remembers', async () => {
    const terminal = await launch(WALKTHROUGH);
    await expectAfter(terminal, `abc${left.repeat(9)}X${right}\x1b[3~`, /^> Xac$/m);
    await expectAfter(terminal, '\x15mov', /^> mov$/m);
    await expectAfter(terminal, 'e 3\t\t', /3♥ +=[^]*^> move 3h 4s\n Enter 3♥ onto 4♠/m);
    await expectAfter(terminal, '\rundo\r\x10', /^> undo\n Enter undo/m);
    await expectAfter(terminal, up, /^> move 3h 4s$/m);
    await expectAfter(terminal, escape, /^>$/m);
  });

  test('Home, Ctrl-A, Ctrl-W and the Alt keys work on the longest line, with one frame for a chunk', async () => {
    const terminal = await launch('--deal 1');
    await expectAfter(terminal, `${'y'.repeat(980)} one two`, /y one two$/m);
    const from = terminal.output.length;
    await expectAfter(terminal, '\x01\x05\x1b[H\x1bf\x17\x1bf!\x05\x1bb\x1b\x7fX', /^> {2}Xtwo$/m);
    expect(terminal.output.slice(from).split('\x1b[?2026l').length).toBeLessThan(5);
  });

  test('a question in the midst of a paste is answered', async () => {
    await expectAfter(await launch('--deal 1'), paste('check\nd\n'), /Moves 1[^]*Check: winnable/);
  });

  test('hundreds of edits in one write all count', async () => {
    const edits = `${'x'.repeat(300)}${'\x7f'.repeat(298)}${`y${left}`.repeat(60)}`;
    await expectAfter(await launch('--deal 1'), edits, /^> xxy{60}$/m);
  });

  test('wide characters, long lines and unknown sequences do no harm', async () => {
    const terminal = await launch('--deal 1');
    await expectAfter(terminal, '\x1b[1;5P\x1b[99~\x1b]11;rgb:0/0/0\x07日本😀\x7f語', /^> 日本語$/m);
    await expectAfter(terminal, `${'長'.repeat(90)}end`, /^> +?長+end\n Enter /m);
    await expectAfter(terminal, `${'x'.repeat(2000)}\r`, 'at most 1,000 characters');
  });

  test('a paste is only ever commands, run in order', async () => {
    const terminal = await launch('--deal 1');
    await expectAfter(terminal, paste('newgame\r\n d\r\nd\r\n, !\x1b[A'), /Moves 2[^]*^> , !\^\[\[A$/m);
  });

  test('a refusal in the midst of a paste is not lost', async () => {
    await expectAfter(await launch('--deal 1'), paste('d\nqh 10s\nd\n'), /Moves 2[^]*Q♥ can't go on 10♠/);
  });
});

describe('the solver in play', () => {
  test('a hint is written out and lit on the board', async () => {
    await expectAfter(await launch('fifteen --deal 1'), '!', /★[^]*☆[^]*Coach: \w+[♠♥♦♣] .*Chance: 100%/);
  });

  test('solve plays move by move until a key stops it, and is one undo', async () => {
    const terminal = await launch('--deal 1');
    await expectAfter(terminal, 'solve\r', /Moves [2-9][^]*Any key stop/);
    await expectAfter(terminal, ' ', 'Stopped.');
    await expectAfter(terminal, ',', /Moves 0[^]*Undid the solver's moves/);
  });

  test('in a long search the wait shows, keys work, and Esc cancels', async () => {
    const terminal = await launchWithBusySolver([
      '--layout',
      fixturePath('fills-the-table.layout'),
      '--passes',
      '1',
    ]);
    await expectAfter(terminal, 'check\r', /Thinking[^]*Esc cancel/);
    await expectAfter(terminal, `${right} `, /↑ [^]*Thinking/);
    await expectAfter(terminal, escape, 'Cancelled.');
    await expectAfter(terminal, '\t', 'Moves 1');
  });

  test('finish is offered, and plays the game out', async () => {
    const terminal = await launch('--deal 1');
    await expectAfter(
      terminal,
      paste(`${winningCommands(klondikeWith(), 1).slice(0, -6).join('\n')}\n`),
      '[*] plays it out',
    );
    expect(terminal.lines.at(-1)).toContain('* finish');
    await expectAfter(terminal, '*', 'You won!');
  });
});

test('a slow search for the daily deal shows how it is going', async () => {
  const terminal = openTerminal([process.execPath, ...BUSY_SOLVER, CLI, '--daily', '--scoring', 'vegas']);
  await terminal.until(/[|/\\-] Looking for the daily deal/);
  expect(terminal.text).not.toContain('Moves');
});

describe('panels', () => {
  test('help teaches the keys, the rules and the commands', async () => {
    const terminal = await launch('fifteen --piles queue --deal 1');
    await expectAfter(terminal, '?', 'Pick up, or put down');
    await expectAfter(terminal, right, 'only the bottom card');
    await expectAfter(terminal, right + down.repeat(100), 'Erase to the end');
    await expectAfter(terminal, escape, 'J♦');
  });

  test('the picker starts another game with other rules, by arrows alone', async () => {
    await expectAfter(
      await launch('--deal 1'),
      `+${right}${down}${down}${right}\r`,
      'Fifteen Puzzle · queue',
    );
  });
});
