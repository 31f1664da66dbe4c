import { describe, expect, test } from 'vitest';
import { atMostPositions } from '../../../source/engine/solution.js';
import { isWon, movesOf } from '../../../source/match/match.js';
import { readSavedGame, writeSavedGame } from '../../../source/match/saved-game.js';
import { lineText } from '../../../source/notation/move-text.js';
import { fakePlatform, openGame } from '../../support/fake-platform.js';
import { fixture, freecellWith } from '../../support/games.js';
import { piped } from '../../support/program.js';
import { ALL_GAMES, dealt, freecellLayout, laidOut } from '../../support/sessions.js';

const standard = (player) => player.play('set notation standard');
const at = (cards, rules = {}) => standard(laidOut(freecellWith(rules), freecellLayout(cards)));
const cellsOf = (player) =>
  player.position.piles
    .slice(0, 4)
    .map(({ top }) => `${top ?? '-'}`)
    .join(' ');
const WITH_A_GAP = { table: ['KS 9H 8C 7D', ':', '8S', 'QC', 'QD', 'QH', 'QS'] };

describe('typed moves', () => {
  test('many stand on a line, and each is a step of undo', () => {
    const player = standard(dealt(freecellWith(), 5));
    expect(player.say('2H 8a, 8h').text).toBe('2h\n8a\n8h');
    expect(player.say('undo').text).toBe('Undid "8h".');
    expect(player.session.match.history.line.size).toBe(2);
  });

  test('a card goes to the cell that is named, and is saved there', () => {
    const player = standard(dealt(freecellWith(), 5)).play('1c');
    expect(cellsOf(player)).toBe('- - 9S -');
    const saved = writeSavedGame({ match: player.session.match, replaced: [], savedAt: 0 });
    expect(readSavedGame(saved, ALL_GAMES).value.match.history.line.top.position).toEqual(player.position);
    expect(player.refusal('3c')).toBe("7C can't go on 9S: a cell holds one card.");
  });

  test.each([
    ['12', '12v3'],
    ['12v2', '12v2'],
    ['12v1', '12v1'],
    ['13', '13'],
  ])('"%s" is read as "%s"', (line, played) => {
    expect(at(WITH_A_GAP).say(line).text).toBe(played);
  });

  test('a bare move to an empty pile is as long as the rest allows', () => {
    expect(at({ table: ['KS 9H 8C 7D', ':', '9D', 'QC', 'QD', 'QH', 'QS'] }).say('12 13').text).toBe(
      '12v1\n13',
    );
  });

  test.each([
    ['2h 8a 12', `Move 3, "12": 9S can't go on 10C: both are black.`],
    ['2h 4s', 'Move 2, "4s": that is not a move of the standard notation, such as 26, 2a or ah.'],
    ['a1', 'Cell 1 is empty.'],
    ['1e', 'This game has no cell e.'],
  ])('"%s" is refused whole', (line, reason) => {
    expect(standard(dealt(freecellWith(), 5)).refusal(line)).toBe(reason);
  });

  test('without the setting, and after "move", the same words are cards', () => {
    expect(dealt(freecellWith(), 5).refusal('2h')).toContain('2H is covered');
    expect(standard(dealt(freecellWith(), 5)).say('move ad').text).toBe('2h');
  });
});

/** Our solver's win as a list, with or without the cards that go up by themselves. */
function solutionOf(deal, autoplay) {
  const game = freecellWith({ autoplay });
  const start = game.deal(BigInt(deal));
  const { moves } = game.solve(start, { ...atMostPositions(100_000), shorten: true });
  return lineText(game, start, moves, { notation: 'standard' }).join(' ');
}

async function loaded(flags, text, ...before) {
  const { say, store } = await openGame(`freecell ${flags}`, fakePlatform(new Map([['moves', text]])));
  await say(...before);
  return { said: await say('load moves'), match: store.session.match };
}

describe('load', () => {
  const WRITERS = ['off', 'on'].flatMap((list) =>
    ['--autoplay', '--no-autoplay'].map((flag) => [list, flag]),
  );

  test.each(WRITERS)('a list made with autoplay %s wins under %s, counts or none', async (autoplay, flag) => {
    for (const deal of [1, 2, 3, 4, 5, 6]) {
      const list = solutionOf(deal, autoplay);
      for (const text of [list, list.replace(/v./g, '')]) {
        expect(isWon((await loaded(`--deal ${deal} ${flag}`, text)).match)).toBe(true);
      }
    }
  });

  test('titles and verdicts are passed over, it starts from the deal, and it is help', async () => {
    const text = `-=-=-=-=-\n\nGame 24\nSolution: ${solutionOf(5, 'off')}\r\nTotal number of states checked is 62.\n`;
    const { match } = await loaded('--deal 5', text, '1 c');
    expect([isWon(match), match.help]).toEqual([true, expect.arrayContaining(['solve'])]);
  });

  test('a bad move is named by its place, and the game stays as it was', async () => {
    const { said, match } = await loaded('--deal 5', '2h 8a 8h 2b\nzz a2 3c 3d', '1 c');
    expect(said).toContain('Cannot play moves: Move 5, "zz"');
    expect([match.history.actions.length, match.help]).toEqual([1, []]);
  });

  test('a list may leave out an ace that is dealt free, and start with the card under it', async () => {
    // Were the first move AD's, cell a would be empty again, and 10C would not be there to go on JD.
    const { match } = await loaded('--deal 5', '2a 3b 3c 3d a3');
    expect(movesOf(match).map(({ card }) => `${card}`)).toEqual(['AD', '10C', '7C', '10H', '8C', '10C']);
  });

  test('a board is still a board', async () => {
    const board = freecellWith().writeLayout(freecellWith().deal(9n)).join('\n');
    expect((await loaded('--deal 5', board)).said).toContain('Loaded moves.');
  });
});

test('the coach and the solver write it, and JSON does not', async () => {
  const { say } = await openGame('freecell --deal 5 --notation standard');
  expect(await say('coach', 'hint', 'why 1a')).toMatch(/^Coach: \w\w\n[^]*^Hint: \w\w\n[^]*after 1a, /m);
  const solve = async (flags = '') =>
    (await piped(`solve freecell --deal 5 --notation standard ${flags}`.trim())).stdout;
  expect(await solve()).toMatch(/^Deal 5: winnable.*\n([1-8a-d][1-8a-dh](v\w)?\n)+$/);
  expect(JSON.parse(await solve('--json')).moves[0]).toMatch(/^move /);
});

test('a saved game of version 3 opens with its card in the cell that was named', () => {
  const { match } = readSavedGame(fixture('v3/freecell.json'), ALL_GAMES).value;
  expect(match.game.writeLayout(match.history.line.top.position)).toContain('Freecells: - - 9S -');
});
