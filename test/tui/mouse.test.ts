import { describe, expect, test } from 'vitest';
import { writeMove } from '../../source/notation/move-text.js';
import { click, drag, find, press, release } from '../support/screen.js';
import { freecellLayout, klondikeLayout } from '../support/sessions.js';
import { openScreen } from '../support/ui.js';

const LAYOUT = klondikeLayout({
  up: '4D 5S',
  waste: '2H',
  table: ['8C 7D 6S 5D', '9H', '6H', '<2C> 6C'],
  bury: true,
});
const rightClick = ({ x, y }) => `\x1b[<2;${x + 1};${y + 1}M\x1b[<2;${x + 1};${y + 1}m`;

async function open(flags = '', layout = LAYOUT) {
  const screen = await openScreen(`--layout layout ${flags}`, { layout });
  const moves = () =>
    [...screen.store.session.match.history.line].toReversed().map(({ move }) => writeMove(move));
  const at = (text) => find({ lines: screen.text().split('\n') }, text);
  return { ...screen, moves, at };
}

describe('a right click', () => {
  test('sends the card to its best place, whatever is in hand', async () => {
    const { at, moves, press: send } = await open();
    await send(click(at('9♥')) + rightClick(at('5♦')));
    await send(rightClick(at('8♣')));
    expect(moves()).toEqual(['move 5d to f', 'move 8c to 2']);
  });

  test('on a covered card moves no other, and says why', async () => {
    const { at, moves, text, press: send } = await open('', freecellLayout({ table: ['KS 9H'] }));
    await send(rightClick(at('K♠')));
    expect([moves(), text()]).toEqual([[], expect.stringContaining('is covered')]);
  });
});

describe('with click set to play', () => {
  test('one click plays, and the second of a double click plays nothing', async () => {
    const { at, moves, platform, press: send } = await open('--click play');
    const top = at('5♦');
    await send(click(top).repeat(2));
    expect(moves()).toEqual(['move 5d to f']);
    platform.time += 1000;
    await send(click(top));
    expect(moves()).toEqual(['move 5d to f', 'move 6s to f']);
  });

  test('a drag still chooses the place', async () => {
    const { at, moves, press: send } = await open('--click play');
    await send(press(at('5♦')) + drag(at('6♣')) + release(at('6♣')));
    expect(moves()).toEqual(['move 5d to 4']);
  });

  test('a card with no best place is picked up', async () => {
    const { at, moves, press: send } = await open('--click play');
    await send(click(at('5♠')) + click(at('6♥')));
    expect(moves()).toEqual(['move 5s to 3']);
  });
});

test('a click on any card of a build stands for the part that fits, but a drag does not', async () => {
  const { at, moves, press: send } = await open();
  await send(press(at('7♦')) + drag(at('9♥')) + release(at('9♥')));
  expect(moves()).toEqual([]);
  await send(click(at('6♠')) + click(at('9♥')));
  expect(moves()).toEqual(['move 8c to 2']);
});

test('a card goes into the cell that was clicked', async () => {
  const { at, moves, ui, press: send } = await open('', freecellLayout({ table: ['KS 9H'] }));
  await send(click(at('9♥')) + click(ui.state.stage.geometry.piles[2].pieces[0]));
  expect(moves()).toEqual(['move 9h to c3']);
});
