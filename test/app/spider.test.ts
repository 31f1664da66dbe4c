import { expect, test } from 'vitest';
import { cardsToName } from '../../source/engine/unknown-cards.js';
import { knowledgeOf, movesOf, positionOf, startOf } from '../../source/match/match.js';
import { writeMove } from '../../source/notation/move-text.js';
import { playFairly } from '../../source/search/fair-play.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { fakePlatform, openGame, playing } from '../support/fake-platform.js';
import { winningCommands } from '../support/program.js';
import { spiderWith } from '../support/spider.js';

const layoutOf = ({ store: { session } }) => session.match.game.writeLayout(positionOf(session.match));

test.each([
  ['spider --suits 4', 'spider 1 +0'],
  ['spider --suits 4 --daily', 'spider 2026010200 +0'],
])('"%s" is dealt without a search, and is not taken for proven', async (flags, dealt) => {
  const game = await openGame(flags);
  expect([playing(game), knowledgeOf(game.store.session.match).isDealWinnable]).toEqual([dealt, false]);
});

test('a game is saved with the full form of its moves, and loads with its history', async () => {
  const game = await openGame('spider --suits 4 --deal 1');
  await game.say('4 7', 'deal', '10 7', 'undo', 'save mine');
  expect(JSON.parse(game.platform.disk.get('mine')).history.slice(0, 2)).toEqual([
    'move jc from 4 to 7',
    'newcard',
  ]);
  const loaded = await openGame(
    '--load mine',
    fakePlatform(new Map([['mine', game.platform.disk.get('mine')]])),
  );
  expect(layoutOf(loaded)).toEqual(layoutOf(game));
  expect(await loaded.say('undo 2', 'redo')).toContain('Redid "move jc from 4 to 7"');
});

test('an export keeps the rules and the finished runs, and may replace an earlier one', async () => {
  const commands = winningCommands(spiderWith(), 1);
  const game = await openGame('spider --relaxed --deal 1');
  await game.say('export mine', ...commands.slice(0, -1));
  const before = layoutOf(game);
  expect(await game.say('export mine', 'newgame klondike', 'load mine')).toMatch(/^Exported[^]*Loaded mine/);
  expect([layoutOf(game), game.store.session.match.game.rules]).toEqual([
    before,
    { suits: '1', relaxed: 'on' },
  ]);
  expect(before[1]).toMatch(/^Foundations: S-K S-K/);
});

test('a win is counted under its rules, with its score', async () => {
  const commands = winningCommands(spiderWith(), 1);
  const game = await openGame('spider --deal 1');
  await game.say(...commands);
  const score = 500 + 800 - commands.filter((command) => command !== 'newcard').length;
  expect(await game.say('stats')).toMatch(new RegExp(`Spider, 1 suit[^]*${score}`));
  expect(await game.say('history spider won')).toContain('Spider, 1 suit');
});

test('a mirror that follows the coach makes the moves of fair play', async () => {
  const mirror = await openGame('spider --deal 1');
  await mirror.say('newgame mirror');
  const { game } = mirror.store.session.match;
  const real = game.deal(1n);
  const everyCard = ({ piles }) => piles.flatMap(({ cards }) => cards);
  const asked = [];
  do {
    for (;;) {
      const { match } = mirror.store.session;
      const unnamed = cardsToName(game, positionOf(match)).map(
        ({ card }) => everyCard(real)[everyCard(startOf(match)).indexOf(card)],
      );
      if (unnamed.length === 0) break;
      asked.push(unnamed.length);
      expect(await mirror.say(`is ${unnamed.join(' ')}`)).toContain('Noted');
    }
  } while (!/no advice|is over/.test(await mirror.say('accept')));
  expect(movesOf(mirror.store.session.match).map(writeMove)).toEqual(
    playFairly(
      game,
      real,
      coachFor(game, () => undefined),
    ).moves.map(writeMove),
  );
  expect(asked.filter((count) => count === 10).length).toBeGreaterThanOrEqual(5);
});
