import { describe, expect, test } from 'vitest';
import { writeLayoutFile } from '../../source/notation/files/export.js';
import { fixture, klondikeWith, readLayoutFile } from '../support/games.js';
import { ALL_GAMES, klondikeLayout } from '../support/sessions.js';

const read = (text, flags = {}, settings = {}) =>
  readLayoutFile(text, { games: ALL_GAMES, settings }, { flags });
const open = (text, flags) => read(text, flags);
const CLEAN = fixture('walkthrough.layout');
const SMALL = 'AC 2C 2D AD\n2H AH AS 2S\n';

test.each([
  ['CRLF and a BOM', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  [
    'a title, comments and blank lines',
    `Game: my hardest, no. 3\n\n# note\n${CLEAN.replaceAll('\n', ' # pile\n\n')}`,
  ],
  ['commas, tabs and lower case', CLEAN.toLowerCase().replaceAll(' ', ',\t')],
  ['arrows round the talon', CLEAN.replace(/Talon:(.*)/, 'Stock: ==>$1 <==')],
  ['colons before the piles', CLEAN.replace(/\n(?=.)/g, '\n: ')],
  ['empty suit piles', `Founds: H-0 C-0 D-0 S-0\n${CLEAN.replace('Talon', 'Deck')}`],
  ['symbols and tens', CLEAN.replace(/(\w)H\b/g, '$1♥').replace(/\bT(?=[CDS♥])/g, '10')],
])('a layout with %s reads as the clean one', (_, text) => {
  expect(open(text).value.start).toEqual(open(CLEAN).value.start);
});

test('a file without a talon is a Fifteen Puzzle whose ranks follow from the cards', () => {
  const { game, start } = open(SMALL).value;
  expect([game.kind.name, game.rules.ranks, start.piles.length]).toEqual(['fifteen', '2', 4]);
});

test.each([
  [CLEAN.replace(' 5S', ''), '5S is missing.'],
  [CLEAN.replace('<8S>', '<8H>'), 'line 4: 8H is given twice (also on line 3). 8S is missing.'],
  [CLEAN.replace('<8S>', '8S'), "line 3: 8C can't go on 8S: a build goes down one rank at a time."],
  [CLEAN.replace('> 8C', '> <8C>'), 'line 3: 8C is face down'],
  [CLEAN.replace('<9D>', '9D'), 'line 4: 8H is face down'],
  [CLEAN.replace('<8S>', '<8X>'), 'line 3: "<8X>" is not a card.'],
  [`${CLEAN}:\n`, 'Klondike has 7 table piles, not 8.'],
  [`${CLEAN}Talon:\n`, 'line 9: there is already a Talon line.'],
  [`${CLEAN}Cells: 4H\n`, 'line 9: a layout has no line called "Cells".'],
  [`${CLEAN}Foundations: H-14\n`, 'line 9: "H-14" is not a suit pile.'],
  [`${CLEAN}Foundations: H-A\n`, 'line 9: AH is given twice'],
  [CLEAN.replace(/.*\n/, ''), 'no game here. Klondike has a "Talon:" line'],
  [klondikeLayout({ pass: 0 }), 'is not a pass'],
  [SMALL.replace('AD\n2H', 'AD 2H\n'), 'line 1: 2H is one too many'],
  [SMALL.replace('2C', '2X'), 'line 1: "2X" is not a card.'],
  [`${SMALL}:\n:\n:`, '2 ranks are played in 4 piles, not 5.'],
  ['', 'it holds no cards.'],
])('a faulty layout is refused with its cause (%#)', (text, reason) => {
  expect(open(text).reason).toContain(reason);
});

test('a pass beyond the limit is refused', () => {
  expect(open(klondikeLayout({ pass: 3 }), { passes: '2' }).reason).toContain('the rules allow only 2');
});

test('the cards before "==>" are the discard, top first', () => {
  const plain = klondikeLayout({ talon: '9C', waste: 'KD KS AH', table: ['KC'], bury: true });
  const arrows = plain.replace(/^Talon.*\nWaste.*/, 'Talon: AH KS KD ==> 9C <==');
  expect(open(arrows).value.start).toEqual(open(plain).value.start);
  expect(open(`${arrows.replace('KD ', '')}\nWaste: KD`).reason).toContain(
    'are the discard, but so is line 11',
  );
});

test.each([
  '011012013014021022023024039',
  'I had 7H and 9H on the left',
  '7H9HJD4C9C',
  'Hand: ["7H", "9h"] to start with',
])('a line that holds cards is never skipped as a title: %s', (line) =>
  expect(open(`${line}\n${CLEAN}`).reason).toContain('line 1: '),
);

describe('the rules of a layout', () => {
  const game = klondikeWith({ draw: '3', autoplay: 'on' });
  const EXPORTED = writeLayoutFile(game, game.deal(1n));
  const drawOf = (...how) => read(...how).value.game.rules.draw;

  test('win over settings and yield to flags', () => {
    expect([drawOf(EXPORTED, {}, { draw: '1' }), drawOf(EXPORTED, { draw: '1' })]).toEqual(['3', '1']);
    expect(read(EXPORTED).value).toMatchObject({
      game: { rules: game.rules },
      warning: undefined,
    });
  });

  test('may be written by hand, and are checked', () => {
    expect(drawOf(`rules: Draw 3, autoplay\n${CLEAN}`)).toBe('3');
    expect(read(`Rules: --draw 2\n${CLEAN}`).reason).toBe('line 1: draw takes 1 or 3, not "2".');
  });

  test('may stand in the comment of an export', () => {
    const old = fixture('v1/klondike.layout');
    expect(read(old).value.game.rules).toMatchObject({ draw: '3', passes: '3', scoring: 'vegas' });
    expect(drawOf(old, { draw: '1' })).toBe('1');
  });
});
