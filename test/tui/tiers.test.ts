import { expect, test } from 'vitest';
import { triPeaks } from '../../source/games/tripeaks/index.js';
import { cardName, UNICODE } from '../../source/tui/looks/glyphs.js';
import { hitTest, layOut } from '../../source/tui/table/geometry.js';
import { cursorCard, heldCards } from '../../source/tui/table/hand.js';
import { openScreen } from '../support/ui.js';

const [LEFT, RIGHT, UP] = ['\x1b[D', '\x1b[C', '\x1b[A'];
const pointed = ({ ui }) => `${cursorCard(ui.state.hand)}`;

test('the arrows go only to free cards, and up to the deck', async () => {
  const screen = await openScreen('pyramid --deal 1', { keys: '3c\rah qh\r' });
  const visited = [];
  while (visited.length < 5) {
    await screen.press(RIGHT);
    visited.push(pointed(screen));
  }
  expect(visited).toEqual(['2S', '4C', '5C', 'JS', 'AS']);
  await screen.press(UP);
  expect(pointed(screen)).toBe('4H');
});

test('Enter takes the only pair, and shows the choices where there are two', async () => {
  const screen = await openScreen('pyramid --deal 1', { keys: `${RIGHT}${RIGHT}\r` });
  expect(screen.text()).toContain('3♣ with 10♠');
  await screen.press(`${LEFT}${LEFT}\r`);
  expect([heldCards(screen.ui.state.hand).join(), screen.text().match(/A[♠♥] +↓/g).length]).toEqual([
    'QH',
    2,
  ]);
  await screen.press('\r');
  expect(screen.text()).toContain('Q♥ with A♥');
});

test('a click on a covered card names those in its way, and a click where two overlap is for the upper', async () => {
  const screen = await openScreen('pyramid --deal 1');
  await screen.click('9♦');
  expect(screen.text()).toContain('9♦ is covered by 4♣ and 5♣.');
  const { geometry, view } = screen.ui.state.stage;
  const { area } = geometry.piles.at(-1);
  expect(view.piles[hitTest(geometry, area.x, area.y + 1).pile].cards.join()).toBe('QH');
});

test('TriPeaks shows the streak and what the next card is worth', async () => {
  const screen = await openScreen('tripeaks --deal 1 --keys quick', { keys: '87' });
  expect(screen.text().split('\n')[0]).toMatch(/Streak 2 +Next card 500 +Score 400/);
});

test.each(
  ['pyramid', 'tripeaks'].flatMap((name) =>
    [
      [40, 24],
      [80, 24],
      [120, 35],
      [200, 60],
    ].map((size) => [name, ...size]),
  ),
)('in %s at %s by %s, every face-up card can be read', async (name, columns, rows) => {
  const screen = await openScreen(`${name} --deal 1${name === 'tripeaks' ? ' --open' : ''}`, {
    columns,
    rows,
    keys: '\t',
  });
  const names = screen.ui.state.stage.view.piles.flatMap(({ cards }) =>
    cards.map((card) => cardName(card, UNICODE)),
  );
  expect([names.length, names.filter((each) => !screen.text().includes(each))]).toEqual([
    name === 'pyramid' ? 30 : 29,
    [],
  ]);
});

test('the new-game screen shows every game, and a click on one chooses it', async () => {
  const screen = await openScreen('--deal 1', { keys: '+' });
  expect(screen.text()).toMatch(/▮[^]*Klondike +Fifteen +FreeCell +Spider +Pyramid +TriPeaks/);
  await screen.click('TriPeaks');
  expect(screen.text()).toContain(triPeaks.summary);
});

test('no card of the pyramid, or its margin, cuts into a pile in the corner', async () => {
  const { piles } = (await openScreen('pyramid --deal 1')).ui.state.stage.view;
  const cut = [];
  for (let columns = 40; columns <= 200; columns++) {
    for (let rows = 22; rows <= 60; rows++) {
      const areas = layOut(piles, { columns, rows }).piles.map(({ area }) => area);
      const [tiers, corners] = [true, false].map((isInTiers) =>
        areas.filter((_, index) => Boolean(piles[index].isInTiers) === isInTiers),
      );
      const cuts = (card, pile) =>
        card.y < pile.y + pile.height && card.x <= pile.x + pile.width && pile.x <= card.x + card.width;
      if (corners.some((pile) => tiers.some((card) => cuts(card, pile)))) cut.push(`${columns}x${rows}`);
    }
  }
  expect(cut).toEqual([]);
});
