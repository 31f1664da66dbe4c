import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../source/app/commands.js';
import { readResult } from '../../source/features/records/result-line.js';
import { readSettings } from '../../source/features/settings/settings-file.js';
import { GAMES } from '../../source/games/index.js';
import { completions } from '../../source/language/line.js';
import { readSavedGame } from '../../source/match/saved-game.js';
import { viewOfMatch } from '../../source/match/view.js';
import { fifteenWith, fixture, klondikeWith, readLayoutFile } from '../support/games.js';
import { dealt } from '../support/sessions.js';
import { scaled } from '../support/solving.js';

const WORDS = [
  ...COMMANDS.map(({ name }) => name),
  ...'to of hearts 3h QH 10s ts <7H> w f deck 0 1 7 15 -1 1e9 fifteen draw theme __proto__ constructor'.split(
    ' ',
  ),
  ...[
    'Talon:',
    'Pass:',
    'H-2',
    ':',
    '#',
    '"',
    '\n',
    '{',
    '[]',
    'null',
    '\x1b[2J',
    '\x9b',
    '\x00',
    '♥',
    '9'.repeat(30),
  ],
];
const piece = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...WORDS) },
  fc.string({ unit: 'binary', maxLength: 4 }),
);

/** A good file with a few stretches replaced. */
const damaged = (...names) =>
  fc
    .tuple(
      fc.constantFrom(...names.map(fixture)),
      fc.array(fc.tuple(fc.nat(), fc.nat(6), piece), { minLength: 1, maxLength: 3 }),
    )
    .map(([original, edits]) =>
      edits.reduce(
        (text, [at, length, insert]) =>
          text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length),
        original,
      ),
    );

const survives = (input, check) => fc.assert(fc.property(input, check), { seed: 11, numRuns: scaled(1500) });
const expectPrintable = (text = '') => expect(text).not.toMatch(/\p{Cc}/u);

test('any command line gets an answer that is safe to print', () => {
  const players = [dealt(klondikeWith(), 1), dealt(fifteenWith(), 1)];
  survives(fc.tuple(fc.constantFrom(...players), fc.array(piece, { maxLength: 5 })), ([player, words]) => {
    expectPrintable(player.say(words.join(' '))?.text);
    expectPrintable(completions(words.join(' '), player.session, COMMANDS).join());
  });
});

test('any layout opens or is refused', () =>
  survives(damaged('walkthrough.layout', 'v1/klondike.layout', 'v1/fifteen.layout'), (text) => {
    expectPrintable(readLayoutFile(text, { games: GAMES, settings: {} }).reason);
  }));

test('any saved game opens as a playable one or is refused', () =>
  survives(damaged('v1/klondike.json', 'v1/fifteen.json'), (text) => {
    const saved = readSavedGame(text, GAMES);
    if (saved.ok) expect(viewOfMatch(saved.value.match).piles.length).toBeGreaterThan(0);
    else expectPrintable(saved.reason);
  }));

test('any settings or results open or are refused', () =>
  survives(damaged('v1/settings.json', 'v1/results.jsonl'), (text) => {
    expectPrintable(readSettings(text, GAMES).reason);
    for (const line of text.split('\n')) expectPrintable(readResult(line).reason);
  }));
