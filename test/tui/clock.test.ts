import { expect, test } from 'vitest';
import { openGame } from '../support/fake-platform.js';
import { KEYS } from '../support/program.js';
import { klondikeLayout } from '../support/sessions.js';
import { openScreen } from '../support/ui.js';

const NEARLY_DEAD = klondikeLayout({ waste: '4H', table: ['9S'], bury: true });

function playedAfter({ platform, store }, ms) {
  platform.time += ms;
  store.tick();
  return store.session.match.elapsedMs;
}

test.each(['?', '+', '=', 'menu\r', 'stats\r', 'history\r', 'calendar\r', 'review\r', 'stats reset\r'])(
  'the clock stands still behind %j, and goes on after it',
  async (keys) => {
    const screen = await openScreen('fifteen --ranks 4 --deal 1', { keys: '!!' });
    screen.platform.time += 1500;
    await screen.press(keys);
    expect(playedAfter(screen, 60_000)).toBe(1500);
    screen.platform.time += 60_000;
    await screen.press(KEYS.escape);
    expect(playedAfter(screen, 2000)).toBe(3500);
  },
);

test('the clock stands still at a dead end, with its panel closed too', async () => {
  const screen = await openScreen('--layout layout', { layout: NEARLY_DEAD, keys: `\t\t${KEYS.escape}` });
  expect(screen.ui.state.overlay).toBeUndefined();
  expect(playedAfter(screen, 60_000)).toBe(0);
  await screen.press('newgame 1\r');
  expect(playedAfter(screen, 2000)).toBe(2000);
});

test('in line mode the clock stands still at a dead end', async () => {
  const game = await openGame('--deal 1');
  game.platform.disk.set('layout', NEARLY_DEAD);
  await game.say('load layout', 'd', 'd');
  expect(playedAfter(game, 60_000)).toBe(0);
});
