import { expect, test } from 'vitest';
import { expectAfter, launch } from '../support/program.js';
import { click, find } from '../support/screen.js';

test.each([40, 120])(
  'at %i columns the mouse alone reaches every screen, and comes back',
  async (columns) => {
    const terminal = await launch('--deal 1', { columns });
    const clickOn = (text, shown) => expectAfter(terminal, click(find(terminal, text)), shown);
    const viaMenu = async (item, shown) => {
      await expectAfter(terminal, click({ x: columns - 3, y: 23 }), 'Previous game');
      await clickOn(`${item}  `, shown);
    };
    const leaveBy = async (text) => {
      terminal.send(click(find(terminal, text)));
      await terminal.until(() => /\? help/.test(terminal.text) && !terminal.text.includes('×'));
      expect(terminal.text).toMatch(/Moves \d[^]*♠/);
    };

    await viaMenu('Deal by number', 'Number:');
    await clickOn('[ Deal ]', 'Give a number');
    for (const [key, shown] of [
      ['6', '6'],
      ['1', '61'],
      ['8', '618'],
      ['Erase', '61'],
      ['7', '617'],
    ]) {
      await clickOn(`[ ${key} ]`, `Number: ${shown} `);
    }
    await clickOn('[ Deal ]', /(Deal |#)617 /);
    await viaMenu('Advice', /\d%/);
    await viaMenu('Advice', /Moves [1-9]/);

    for (const [item, shown] of [
      ['New game', /Game +◄ +Klondike/],
      ['Deal by number', 'Number:'],
      ['Statistics', 'Played 1'],
      ['Calendar', 'Daily deals'],
      ['History', '1 of 1'],
      ['Share', 'Solitaire, '],
      ['Settings', /Theme +◄/],
      ['Rules', 'Rules: Klondike'],
      ['Help', 'Commands'],
      ['Pause', 'Paused'],
    ]) {
      await viaMenu(item, shown);
      await leaveBy('×');
    }
    await viaMenu('Review', /Review .*Move 1\//);
    await leaveBy('Esc close');
    await viaMenu('Resign', 'You resigned');
    await clickOn('Review this game', /Review .*Move 1\//);
    await leaveBy('Esc close');
    await viaMenu('Undo', 'Undid');
    await viaMenu('Restart', 'Moves 0');
    await viaMenu('Daily deal', /\d [A-Z][a-z]{2} .*Streak 0/);
    await viaMenu('Previous game', /(Deal |#)617 /);
    await expectAfter(terminal, click({ x: columns - 3, y: 23 }), 'Quit');
    terminal.send(click(find(terminal, 'Quit')));
    expect(await terminal.exit).toMatchObject({ exitCode: 0 });
  },
);

test('the number of a deal can be typed, and none of it reaches the command line', async () => {
  const terminal = await launch('freecell --deal 1 --keys quick');
  await expectAfter(terminal, ':menu\r', 'Deal by number');
  await expectAfter(terminal, click(find(terminal, 'Deal by number')), 'Number:');
  await expectAfter(terminal, '119x\x7f82', /Number: 11982 [^]*^>$/m);
  await expectAfter(terminal, '\r', /FreeCell.*Deal 11982/);
});
