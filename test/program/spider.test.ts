import { expect, test } from 'vitest';
import { bytesOf, fewestKeys } from '../../scripts/fewest-keys.js';
import { numberedDeal } from '../../source/match/match.js';
import { expectAfter, KEYS, launch, piped, quit, scratchFolder, statsIn } from '../support/program.js';
import { solve } from '../support/solving.js';
import { spiderWith } from '../support/spider.js';

/** The keys of each move of the solver's win. */
function keysToWin(suits, number, scheme, mayUse) {
  const unplayed = numberedDeal(spiderWith({ suits }), BigInt(number));
  const { moves } = solve(unplayed.game, unplayed.start, { shorten: true });
  return fewestKeys(unplayed, moves, scheme, mayUse).map(bytesOf);
}

test('a game is won by keys, and another is resumed after a kill and reviewed', async () => {
  const home = scratchFolder();
  const first = await launch('spider --deal 1', { home, columns: 40 });
  const arrows = keysToWin('1', 1, 'typing', (key) => key !== 'tab');
  await expectAfter(first, arrows.join(''), /8\/8[^]*You won/);
  await quit(first);

  const second = await launch('spider --suits 2 --deal 2 --keys quick', { home });
  const pileKeys = keysToWin('2', 2, 'quick', (key) => /^(?:\d|d|down)$/.test(key)).slice(0, 12);
  await expectAfter(second, pileKeys.join(''), 'Moves 12');
  const table = (terminal) =>
    terminal.text
      .split('\n')
      .slice(1, 21)
      .join('\n')
      .match(/\w+[♥♠]|\d rows?/g);
  const before = table(second);
  second.kill('SIGKILL');
  await second.exit;

  const third = await launch('', { home });
  await expectAfter(third, '', /Spider . 2 suits . Deal 2 .*Moves 12/);
  expect(table(third)).toEqual(before);
  await expectAfter(third, 'resign\r', 'You resigned');
  await expectAfter(third, 'review\r', /Review . Spider deal 2 .*\d+%.*Move 1\/12/);
  await expectAfter(third, KEYS.right, /Move 2\/12/);
  await expectAfter(third, KEYS.escape, /^(?![^]*Review .)/);
  await quit(third);

  expect(await statsIn(home)).toMatchObject({ played: 2, won: 1 });
  const { moves } = JSON.parse((await piped('review --json', '', { home })).stdout);
  expect(moves.map(({ move }) => move).join()).toMatch(/^(?:(?:move \w+ from \d+ to \d+|newcard),?){12}$/);
});
