import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bytesOf, fewestKeys } from '../../scripts/fewest-keys.js';
import { numberedDeal } from '../../source/match/match.js';
import { pileViews } from '../../source/match/view.js';
import { layOut } from '../../source/tui/table/geometry.js';
import { fifteenWith, freecellWith, klondikeWith } from '../support/games.js';
import { expectAfter, KEYS, launch, scratchFolder, winningCommands } from '../support/program.js';
import { cellAt, click, find } from '../support/screen.js';
import { klondikeLayout } from '../support/sessions.js';
import { solve } from '../support/solving.js';

function keysToWin(game, number, scheme, mayUse) {
  const unplayed = numberedDeal(game, BigInt(number));
  return bytesOf(
    fewestKeys(unplayed, solve(game, unplayed.start, { shorten: true }).moves, scheme, mayUse).flat(),
  );
}

describe.each([
  ['--deal 1', klondikeWith()],
  ['fifteen --deal 1 --piles queue', fifteenWith({ piles: 'queue' })],
  ['freecell --deal 1', freecellWith()],
])('%s', (flags, game) => {
  test.each([
    ['typing', 'the arrows', (key) => key !== 'tab'],
    ['quick', 'pile keys', (key) => /^[a-z\d]$/.test(key) && key !== 'n'],
    ['vim', 'hjkl', (key) => ['h', 'j', 'k', 'l', 'space', 'enter'].includes(key)],
  ])('is won in %s by %s alone, however fast they come', async (scheme, _, mayUse) => {
    const terminal = await launch(`${flags} --keys ${scheme}`, { isAnimated: true });
    await expectAfter(terminal, keysToWin(game, 1, scheme, mayUse), /You won[^]*Any key go on/);
    await expectAfter(terminal, KEYS.left, /► Deal again/);
    await expectAfter(terminal, '\r', 'Moves 0');
  });
});

test('Klondike is ended by peeling the piles with Enter, and no card comes down', async () => {
  const home = scratchFolder();
  const layout = join(home, 'ending.layout');
  // 9D could also go on 10C, and 8C could use it there, but the second Enter must not fetch it back.
  const table = ['KC QD JC TD', 'KH QS JD TS 9D', 'KD QC JH', 'KS QH JS TH', 'TC', '9C', '8C'];
  writeFileSync(layout, klondikeLayout({ up: '7C 8D 9H 9S', table }));
  const terminal = await launch(['--layout', layout], { home });
  const peels = [
    [2, '9♦ 10♠'],
    [1, '10♦'],
    [7, '8♣'],
    [6, '9♣'],
    [5, '10♣'],
    [4, '10♥ J♠'],
    [3, 'J♥'],
    [1, 'J♣'],
    [2, 'J♦ Q♠'],
    [1, 'Q♦'],
    [3, 'Q♣ K♦'],
    [4, 'Q♥ K♠'],
    [2, 'K♥'],
  ];
  let [at, moves] = [1, 0];
  for (const [pile, cards] of peels) {
    terminal.send(KEYS.right.repeat((pile - at + 7) % 7));
    at = pile;
    for (const card of cards.split(' ')) {
      moves++;
      await expectAfter(
        terminal,
        '\r',
        new RegExp(`Score ${10 * moves} +Moves ${moves} [^]*${card} to its suit pile`),
      );
    }
  }
  await expectAfter(terminal, `${KEYS.left}\r`, /Score 190 +Moves 19 [^]*You won/);
});

test('a deal is won by commands, and the celebration ends by itself', async () => {
  const commands = winningCommands(klondikeWith({ draw: '3' }), 2);
  const terminal = await launch('--deal 2 --draw 3', { isAnimated: true });
  await expectAfter(
    terminal,
    `${commands.join('\r')}\r`,
    new RegExp(`│ Moves +${commands.length} +new best`),
  );
});

test('the mouse alone chooses a game, wins it and deals the next', async () => {
  const terminal = await launch('--deal 1');
  const clickOn = (text, shown) => expectAfter(terminal, click(find(terminal, text)), shown);
  await clickOn('Menu', 'Previous game');
  await clickOn('New game', /Game +◄/);
  await clickOn('winnable', /Deal +◄ +any/);
  await clickOn(' any', /daily/);
  await clickOn('◄  1', /Draw +◄ +3/);
  await clickOn('daily', 'by number');
  await clickOn('[ Deal ]', 'Number:');
  await clickOn('[ 2 ]', 'Number: 2');
  await clickOn('[ Deal ]', /draw 3 · Deal 2 /);

  const game = klondikeWith({ draw: '3' });
  let position = game.deal(BigInt(/Deal (\d+)/.exec(terminal.text)[1]));
  for (const [index, move] of solve(game, position, { shorten: true }).moves.entries()) {
    const { piles } = layOut(pileViews(game, position), { columns: 80, rows: 24 });
    const spot = (pile, card) => {
      const { x, y, shape } = piles[pile].pieces.findLast((piece) => !card || piece.card === card);
      return click({ x: x + 1, y: y + Number(shape.hasCap) });
    };
    const {
      position: next,
      events: [{ from, to }],
    } = game.play(position, move).value;
    await expectAfter(
      terminal,
      move.kind === 'draw' ? spot(0) : spot(from, move.card) + spot(to),
      `Moves ${index + 1} `,
    );
    position = next;
  }
  await clickOn('Deal again', 'Moves 0');
});

test('the mouse works the footer, the settings and the help', async () => {
  const terminal = await launch('--deal 1', { columns: 100 });
  const clickOn = (text, shown) => expectAfter(terminal, click(find(terminal, text)), shown);
  await clickOn('Tab draw', 'Moves 1');
  await clickOn(', undo', 'Moves 0');
  await clickOn('= settings', 'Settings');
  await clickOn('felt', /Theme +◄ +terminal/);
  expect(cellAt(terminal, { x: 0, y: 15 }).isBgDefault()).toBe(true);
  await clickOn('[ Done ]', /Set theme[^]*\? help/);
  await clickOn('? help', 'Pick up, or put down');
  await clickOn('Commands', 'move X to Y');
  await expectAfter(terminal, '\x1b[<65;10;10M'.repeat(30), 'Erase to the end');
  await clickOn('Esc close', 'Q♥');
});
