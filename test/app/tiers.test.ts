import { describe, expect, test } from 'vitest';
import { pysolShuffle } from '../../source/cards/deck.js';
import { cardCode } from '../../source/cards/notation.js';
import { replay } from '../../source/engine/legal-moves.js';
import { cardsToName } from '../../source/engine/unknown-cards.js';
import { DealFile } from '../../source/features/files/deal-file.js';
import { findPuzzle } from '../../source/features/puzzles/finder.js';
import { GAMES } from '../../source/games/index.js';
import { pyramid } from '../../source/games/pyramid/index.js';
import { isWon, positionOf as currentPosition } from '../../source/match/match.js';
import { lineText } from '../../source/notation/move-text.js';
import { openGame } from '../support/fake-platform.js';
import { readLayoutFile } from '../support/games.js';
import { dealt, laidOut } from '../support/sessions.js';
import { solve } from '../support/solving.js';
import { pyramidWith, triPeaksWith } from '../support/tiers.js';

describe('a move in Pyramid', () => {
  const start = () => dealt(pyramidWith(), 1);

  test.each(['move 3c to 10s', 'move 10s to 3c', '3c 10s', '3c', 'move ts', '3 10', '10', 'three ten'])(
    'may be typed as %s',
    (line) => {
      expect(start().play(line).layout).toContainEqual(expect.stringMatching(/^Removed: (3C TS|TS 3C)$/));
    },
  );

  test.each([
    ['qh', 'Which do you mean: "move qh to as" or "move qh to ah"?'],
    ['4c 5c', '4C and 5C add up to 9, not 13.'],
    ['4c 9d', '9D is covered by 4C and 5C.'],
    ['move kh', 'KH is covered by QD and JS.'],
    ['5c', '5C needs an eight, and none is free.'],
    ['8', 'No eight is free to move.'],
  ])('%s is refused: %s', (line, reason) => expect(start().refusal(line)).toBe(reason));

  test('takes a card with its only cover, whichever is named, and a king alone', () => {
    const game = pyramidWith({ overlap: 'on' });
    for (const line of ['5h 8c', '8c 5h', '5h', 'w']) {
      const player = laidOut(game, 'Talon:\nWaste: KD\n5H\n8C --\n:\n:\n:\n:\n:').play(line);
      expect(player.position.score).toBe(line === 'w' ? 5 : 755);
    }
  });
});

describe('a deal from elsewhere', () => {
  const context = { games: GAMES, settings: {} };
  const opened = (text, kind) => readLayoutFile(text, context, { kind }).value;
  const cards = pysolShuffle(1n).map(cardCode);
  const [talon, ...rows] = pyramidWith().writeLayout(pyramidWith().deal(1n));

  test.each([
    ['on one line', cards.join(' ')],
    [
      'in a triangle',
      `${rows.map((row, index) => ' '.repeat(2 * (6 - index)) + row).join('\r\n')}\r\n${talon.slice(7)}`,
    ],
    ['as a layout', [talon, ...rows].join('\n')],
    ['with its deck last', [...rows, talon].join('\n')],
  ])("opens under the game's name, %s", (_, text) => {
    for (const { game, start } of [opened(text, pyramid), opened(`Game: Pyramid\n${text}`)]) {
      expect(game.writeLayout(start)).toEqual([talon, ...rows]);
    }
  });

  test('may be one of many, a line each', () => {
    const text = [2n, 1n].map((deal) => pysolShuffle(deal).map(cardCode).join(' ')).join('\n');
    const { game, start } = new DealFile(text, context, { kind: pyramid }).pick(2).value;
    expect(game.writeLayout(start)).toEqual([talon, ...rows]);
  });

  test("with no name, a whole pyramid is Klondike's piles, while one with a gap and the peaks are told by their shape", () => {
    const layouts = [
      [talon, ...rows],
      dealt(pyramidWith(), 1).play('3c').layout,
      dealt(triPeaksWith(), 1).layout,
    ];
    expect(layouts.map((lines) => opened(lines.join('\n')).game.kind.name)).toEqual([
      'klondike',
      'pyramid',
      'tripeaks',
    ]);
  });
});

test.each([
  ['pyramid', pyramidWith()],
  ['tripeaks', triPeaksWith()],
])('%s is won as a mirror game, whose cards are named as they show', async (name, rules) => {
  const game = await openGame(name);
  await game.say('newgame mirror');
  const truth = rules.deal(1n);
  const commands = lineText(rules, truth, solve(rules, truth).moves);
  const positions = [truth, ...replay(rules, truth, solve(rules, truth).moves).value];
  for (const [index, command] of commands.entries()) {
    for (let asked; ([asked] = cardsToName(rules, currentPosition(game.store.session.match)))[0];) {
      const pile = currentPosition(game.store.session.match).piles.indexOf(asked.pile);
      expect(await game.say(`is ${positions[index].piles[pile].top}`)).toContain('Noted');
    }
    await game.say(command);
  }
  expect(isWon(game.store.session.match)).toBe(true);
});

test.each(['pyramid', 'tripeaks'])('%s has levels, a daily deal, a review and puzzles', async (name) => {
  const game = await openGame(`${name} --level easy`);
  expect(game.store.session.match.level).toBe('easy');
  await game.say('daily', 'accept', 'accept', 'accept', 'resign');
  expect(await game.say('review')).toMatch(/Accuracy: 100\nThe coach finds no mistake/);
  const { game: rules } = game.store.session.match;
  for (const number of [2, 3]) {
    const { position, right, wrong } = findPuzzle(rules, number);
    const verdicts = (moves) =>
      moves.map((move) => solve(rules, rules.play(position, move).value.position).verdict);
    expect([new Set(verdicts(right)), new Set(verdicts(wrong))]).toEqual([
      new Set(['winnable']),
      new Set(['unwinnable']),
    ]);
  }
});

test('in words, a row is told from the left, with what is free', () => {
  const player = dealt(triPeaksWith(), 1).play('5c', '4c');
  expect(player.say('describe 3').text).toBe('Row 3: six face down, three of hearts free, two face down.');
  expect(dealt(pyramidWith(), 1).say('where 9d').text).toBe(
    'Nine of diamonds is in row 6, under the four of clubs and the five of clubs.',
  );
});
