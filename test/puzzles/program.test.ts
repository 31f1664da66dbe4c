import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { puzzle } from '../../source/library.js';
import { lostGame } from '../support/blunders.js';
import { fifteenWith } from '../support/games.js';
import { expectAfter, launch, piped, quit, scratchFolder } from '../support/program.js';

const typed = (...commands) => `${commands.join('\r')}\r`;

test('a player blunders, rewinds, wins, reads why, and in a later run meets it as a puzzle', async () => {
  const { commands, rescue } = lostGame(fifteenWith({ ranks: '11' }), 2);
  const home = scratchFolder();
  const first = await launch('fifteen --ranks 11 --deal 2', { home });
  await expectAfter(first, typed(...commands, 'rewind'), 'lost the game');
  await expectAfter(first, typed(...rescue), /You won![^]*Accuracy +\d/);
  await expectAfter(first, typed('review'), /\?\?/);
  await expectAfter(first, '\t', /blunder[^]*It loses the game\. \S+ (takes|buries)/);
  await quit(first);

  const later = await launch('', { home });
  await expectAfter(later, typed('puzzle'), /Puzzle from your game[^]*threw the\s+win\s+away/);
  await expectAfter(later, typed(commands.at(-1)), /Wrong: .* loses\./);
  await expectAfter(later, typed(rescue[0]), /Right: .* keeps the win/);
});

test('piped play has puzzles, also in words, and stores nothing', async () => {
  const home = scratchFolder();
  const { right, wrong } = puzzle({ number: 2 });
  const { stdout } = await piped('--deal 1 --spoken', ['puzzle 2', wrong[0], right[0], 'answer'].join('\n'), {
    home,
  });
  const spoken = stdout.slice(stdout.indexOf('Puzzle 2,'));
  expect(spoken).toMatch(/Wrong: "move \w+ of [^]*Right: "move \w+ of [^]*The answer is "move \w+ of /);
  expect([/\b(10|[2-9AJQK])[CDHS]\b/.exec(stdout), readdirSync(home)]).toEqual([null, []]);
});
