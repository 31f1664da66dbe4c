import { expect, test } from 'vitest';
import * as library from '../source/library.js';
import { microsoftDice } from '../source/basics/random.js';
import { reviewData } from '../source/features/review/review-data.js';
import { Reviewer } from '../source/features/review/reviewer.js';
import { open, restore } from '../source/library.js';
import { graderFor } from '../source/search/grading.js';
import { lostGame } from './support/blunders.js';
import { fakePlatform, openGame, openStore } from './support/fake-platform.js';
import { fifteenWith } from './support/games.js';
import { klondikeLayout } from './support/sessions.js';

const { deal, puzzle } = library;

const after = (game, ...commands) => commands.reduce((each, command) => each.play(command).value, game);

test('it exports four functions, since every export is a promise', () => {
  expect(Object.keys(library).sort()).toEqual(['deal', 'open', 'puzzle', 'restore']);
});

test('playing gives a new game and leaves the old one as it was', () => {
  const game = deal({ number: '1' });
  const next = game.play('ah').value;
  expect([game.score, next.score, next.play('undo').value.score]).toEqual([0, 15, 0]);
  expect(next.piles()[11]).toEqual({ name: 'table pile 6', faceDown: 4, cards: ['QD'] });
  expect(next.play('save x')).toEqual({
    ok: false,
    reason: '"save" is a command of the program, not of the library.',
  });
});

test('rules are named as the flags are', () => {
  const game = deal({ game: 'fifteen', number: 1n, rules: { ranks: 2, relaxed: true } });
  expect([`${game}`.split('\n').length, game.play('1 3').value.play('2 1').ok]).toEqual([4, true]);
});

test.each([
  [{ number: 0 }, 'is not a deal number'],
  [{ number: 1, game: 'canfield' }, 'There is no game "canfield"'],
  [{ number: 1, rules: { draw: 2 } }, 'draw takes 1 or 3'],
  [{ number: 1, rules: { piles: 'queue' } }, '"piles"'],
  [{ number: 2 ** 60 }, 'number must be a whole number'],
  [{ number: 1.5 }, 'number must be a whole number'],
  [{ number: null }, 'number must be'],
  [{ number: 1, level: 'easy' }, 'number and level each pick a deal'],
  [{ level: 'tough' }, 'level must be easy, medium or hard'],
  [{ daily: '' }, 'daily: "" is not a day'],
  [{ daily: '2020-02-30' }, 'is not a day'],
  [{ daily: '2999-01-01' }, 'is not out yet'],
  [{ number: 1, draw: 3 }, 'There is no option "draw". It is a rule'],
  [{ number: 1, rules: null }, 'rules must be an object'],
  [{ number: 1, rules: { draw: {} } }, 'rules.draw must be'],
  [{ number: 1, game: 5 }, 'game must be a string'],
  [null, 'options must be an object'],
])('a wrong option is named: %o', (options, reason) => expect(() => deal(options)).toThrow(reason));

test.each([
  [(game) => game.solve({ seconds: NaN }), 'seconds must be a number'],
  [(game) => game.solve({ seconds: -1 }), 'seconds must not be below 0'],
  [(game) => game.solve({ second: 1 }), 'Did you mean "seconds"?'],
  [(game) => game.solve(null), 'options must be an object'],
  [(game) => game.play(5), 'command must be a string'],
])('a wrong argument gets a plain Error that names it (%#)', (call, reason) => {
  expect(() => call(deal({ number: 1 }))).toThrow(
    expect.objectContaining({ name: 'Error', message: expect.stringContaining(reason) }),
  );
});

test("it opens other programs' texts and numbers, and writes them back", () => {
  const game = deal({ number: 'greenfelt:7' });
  for (const format of ['layout', 'digits', 'json']) {
    expect(`${open(game.write(format).value).value}`).toBe(`${game}`);
  }
  const two = game.write('digits').value.repeat(2);
  expect([open(two).reason, open(two, { pick: 2, rules: { draw: 3 } }).ok]).toEqual([
    expect.stringContaining('2 deals'),
    true,
  ]);
  expect(() => open(two, { pick: 0 })).toThrow('pick');
});

test('moves, cards and events are typed, and a game is saved with its history', () => {
  const game = deal({ number: 1 });
  const ace = { rank: 1, suit: 'S', name: 'AS' };
  expect(game.moves()).toContainEqual({ kind: 'transfer', command: 'move as', card: ace, from: 12, to: 2 });
  const next = game.play(game.moves().find(({ card }) => card?.name === 'AS')).value;
  expect([next.events(), next.table()[2].cards]).toEqual([
    [
      { kind: 'moved', cards: [ace], from: 12, to: 2 },
      { kind: 'turned', card: { rank: 11, suit: 'S', name: 'JS' }, pile: 12 },
    ],
    [ace],
  ]);
  expect(`${restore(next.save()).value.play('undo').value}`).toBe(`${game}`);
  expect(restore('{}').reason).toBe('it is not a saved game.');
});

test.each([
  ['klondike', {}],
  ['klondike', { draw: 3, passes: 2, autoplay: true }],
  ['freecell', {}],
  ['fifteen', { piles: 'queue', relaxed: true }],
  ['spider', { suits: 1 }],
  ['pyramid', {}],
  ['tripeaks', {}],
])('in %s under %o, a move plays the same whether or not it was listed first', (name, rules) => {
  const roll = microsoftDice(1);
  const outcome = (game) => [game.events(), game.history(), game.score, game.write().value];
  let game = deal({ game: name, number: 3, rules });
  for (let turn = 0; turn < 80 && game.moves().length > 0; turn++) {
    const move = game.moves()[roll(game.moves().length)];
    // A comment plays nothing, and gives the same moment with no move listed.
    const unlisted = after(game, '# nothing');
    game = after(game, move);
    expect(outcome(game)).toEqual(outcome(after(unlisted, move)));
  }
  expect(game.history().length).toBeGreaterThan(10);
});

test("changing a listed move changes neither the game's list nor what it plays", () => {
  const game = deal({ number: 1 });
  const before = structuredClone(game.moves());
  game.moves()[0].card.name = 'KH';
  game.moves().pop();
  expect(game.moves()).toEqual(before);
  expect(game.play({ ...before[0], command: 'newcard' }).value.events()[0].kind).toBe('drew');
});

test('its coach keeps to one win in a game with nothing hidden', () => {
  let game = deal({ game: 'fifteen', number: 1, rules: { ranks: 6, relaxed: true } });
  for (let left = game.solve().moves.length; left > 0; left--) game = game.play(game.coach().moves[0]).value;
  expect([game.isWon, game.coach().moves]).toEqual([true, []]);
});

test('a game says enough of itself to be dealt and played again', () => {
  const game = after(deal({ number: 1, rules: { draw: 3 } }), 'ah', 'd', 'as', 'd', 'undo');
  const { name, number, rules } = game;
  expect([name, number, rules.draw, rules.passes]).toEqual(['klondike', '1', '3', 'unlimited']);
  expect(game.history().map(({ command }) => command)).toEqual(['move ah', 'newcard', 'move as']);
  expect(`${after(deal({ game: name, number, rules }), ...game.history())}`).toBe(`${game}`);
});

test('it says its pass, and the cards of the deck that have been seen', () => {
  const start = deal({ number: 1 });
  expect([start.pass, start.deck()]).toEqual([1, { drawn: [], toCome: Array(24).fill(null) }]);
  const [drawn, recycled] = [after(start, 'd 24'), after(start, 'd 25')];
  expect(drawn.deck().drawn.map(({ name }) => name)).toHaveLength(24);
  expect([recycled.pass, recycled.deck()]).toEqual([2, { drawn: [], toCome: drawn.deck().drawn }]);
  const freecell = deal({ game: 'freecell', number: 1 });
  expect([freecell.pass, freecell.deck()]).toEqual([undefined, { drawn: [], toCome: [] }]);
});

test('a key is the same for positions that play alike, and gives no hidden card away', () => {
  const keyAfter = (options, ...commands) => after(deal({ number: 1, ...options }), ...commands).key();
  expect(keyAfter({}, 'd 25')).toBe(keyAfter({}, 'd 50'));
  expect(keyAfter({}, 'd 25')).not.toBe(keyAfter({}, 'd 26'));
  expect(keyAfter({ rules: { passes: 3 } }, 'd 25')).not.toBe(keyAfter({ rules: { passes: 3 } }, 'd 50'));
  expect(keyAfter({ game: 'freecell' }, '1 c', '2 c')).toBe(keyAfter({ game: 'freecell' }, '2 c', '1 c'));
  const hiding = (cards) => open(klondikeLayout({ table: [`${cards} 9S`] })).value.key();
  expect(hiding('<2C> <3D>')).toBe(hiding('<KH> <5S>'));
});

test('it says when it is stuck', () => {
  const game = deal({ number: 1, rules: { passes: 1 } });
  const stuck = open(klondikeLayout({ table: ['9S'], bury: true })).value;
  expect([game.isStuck(), stuck.isStuck()]).toEqual([false, true]);
});

test('with no number, a deal is random', () => {
  expect(new Set([deal(), deal({}), deal({ daily: false })].map(({ number }) => number)).size).toBe(3);
});

test.each(['klondike', 'fifteen --piles queue'])("the daily deal of %s is the program's", async (flags) => {
  const [game, , piles] = flags.split(' ');
  const numbers = [];
  for (let date = 1; date <= 9; date++) {
    const platform = Object.assign(fakePlatform(), { day: new Date(2020, 0, date) });
    const store = await openStore(`${flags} --daily`, platform);
    numbers.push(deal({ game, rules: { piles }, daily: `2020-01-0${date}` }).number);
    expect(numbers.at(-1)).toBe(store.session.match.deal);
  }
  // On some day, the first deal that was tried had no win.
  expect(numbers.some((number) => !number.endsWith('00'))).toBe(true);
});

test.each(['easy', 'hard'])('a deal can be asked for as %s', (level) => {
  const { number } = deal({ game: 'fifteen', rules: { ranks: 5 }, level });
  const game = fifteenWith({ ranks: '5' });
  expect(graderFor(game, () => undefined).isAt(game.deal(BigInt(number)), level)).toBe(true);
});

test('a puzzle shows every card, and its right moves win and its wrong ones lose', () => {
  const { game, right, wrong, number } = puzzle({ number: 2 });
  const verdicts = (commands) => new Set(commands.map((command) => after(game, command).solve().verdict));
  expect([number, verdicts(right), verdicts(wrong)]).toEqual([
    2,
    new Set(['winnable']),
    new Set(['unwinnable']),
  ]);
  expect(game.deck().toCome).not.toContain(null);
  expect(game.table().filter(({ address, faceDown }) => address !== 'deck' && faceDown > 0)).toEqual([]);
  expect(() => puzzle({ number: 0 })).toThrow('number must be a number from 1 to 999999999, not 0');
  expect(() => puzzle({ game: 'chess' })).toThrow('There is no game "chess"');
});

test('a game grades a move, and its own play, as the review does', async () => {
  const { commands } = lostGame(fifteenWith({ ranks: '11' }), 2);
  const playing = (game, command) => game.play(command).value;
  const before = commands
    .slice(0, -1)
    .reduce(playing, deal({ game: 'fifteen', number: 2, rules: { ranks: 11 } }));
  const after = playing(before, commands.at(-1));
  const program = await openGame('fifteen --ranks 11 --deal 2');
  await program.say(...commands);
  const review = reviewData(
    await new Reviewer(program.platform, undefined).open(program.store.session.match).value,
  );
  expect(after.review()).toEqual(review);
  expect(before.why(commands.at(-1))).toEqual({ ...review.moves.at(-1), mark: 'blunder' });
  expect(playing(after, 'undo').review().takenBack).toMatchObject([
    { after: commands.length - 1, mark: 'blunder' },
  ]);
  expect(() => before.why('undo')).toThrow('"undo" is not a move.');
  expect(() => before.why('newcard')).toThrow('There is no deck');
});
