import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../source/app/commands.js';
import { parseCard } from '../../source/cards/notation.js';
import { findCommand } from '../../source/language/command.js';
import { isWon } from '../../source/match/match.js';
import { openGame } from '../support/fake-platform.js';
import { ROOT } from '../support/program.js';
import { klondikeLayout } from '../support/sessions.js';
import { openScreen } from '../support/ui.js';

/** Every string of a file, with "X" for what a template leaves open. */
function stringsIn(path) {
  const found = [];
  const visit = (node) => {
    if (ts.isStringLiteralLike(node) || ts.isJsxText(node)) found.push(node.text);
    if (ts.isTemplateExpression(node)) {
      found.push(
        [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('X'),
      );
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), ts.ScriptTarget.Latest));
  return found;
}

/** Line mode has no keys, and the readers of files quote what a file should hold. */
const WITHOUT_KEYS = /^source.(line|notation)./;

const isCommand = (word) => Boolean(findCommand(word, COMMANDS) ?? parseCard(word));

test('no message spells a command out in quotes, where the letters might be keys', () => {
  const spelledOut = readdirSync(join(ROOT, 'source'), { recursive: true })
    .map((path) => join('source', path))
    .filter((path) => /\.tsx?$/.test(path) && !WITHOUT_KEYS.test(path))
    .flatMap((path) =>
      stringsIn(path)
        .filter((text) =>
          [...text.matchAll(/(?:^|\s)"(\w+)[^"]*"(?!:)/g)].some(([, word]) => isCommand(word)),
        )
        .map((text) => `${path}: ${text}`),
    );
  expect(spelledOut, 'Name these with toGive or toType.').toEqual([]);
});

const SURE_WIN = klondikeLayout({ up: 'JC JD JH JS', table: ['KC QD', 'KD QC', 'KH QS', 'KS QH'] });

test.each([
  ['typing', '', '[*]', '*'],
  ['quick', '', '[*]', '*'],
  ['quick', ':unbind *\r', '":finish"', ':finish\r'],
  ['quick', ':bind x finish\r:unbind *\r', '[x]', 'x'],
  ['typing', 'unbind *\r', '"finish"', 'finish\r'],
])('in %s after %j, a sure win names %s, and that wins', async (scheme, keys, name, answer) => {
  const screen = await openScreen(`--layout layout --keys ${scheme} --no-animation`, {
    layout: SURE_WIN,
    keys,
  });
  expect(screen.text()).toContain(`The win is sure: ${name} plays it out.`);
  await screen.press(answer);
  expect(isWon(screen.store.session.match)).toBe(true);
});

const MISTAKES = ['udno', 'xyzzy', 'move', 'kh', 'undo 1 2', 'save', 'where', 'try', 'review', 'rules'];

test.each([
  ['klondike', MISTAKES],
  ['freecell', MISTAKES],
  ['fifteen', MISTAKES],
  ['klondike', COMMANDS.filter(({ details }) => details).map(({ name }) => `help ${name}`)],
])(
  'in %s with quick keys, no command is quoted without its colon, and no card is in letters',
  async (game, lines) => {
    const screen = await openScreen(`${game} --deal 1 --keys quick --no-animation`);
    for (const line of lines) {
      await screen.press('\x1b');
      await screen.press(`:${line}\r`);
      const text = screen.text();
      const quoted = [...text.matchAll(/\s"(\w+)/g)].map(([, word]) => word);
      expect(quoted.filter(isCommand), line).toEqual([]);
      expect(text).not.toMatch(/\b(10|[2-9AJQK])[CDHS]\b|[\ufdd0-\ufdef]/);
    }
  },
);

test.each([
  ['moves', /A♥ to its suit pile/],
  ['!', /Coach: /],
  ['d\rundo', /Undid: Drew/],
  ['where ah', /A♥ is in table pile 6/],
  ['why d', /after a draw/],
])('the screen answers %j with no command that is not there to be typed', async (line, words) => {
  const screen = await openScreen('--deal 1 --no-animation', { keys: `${line}\r`.replace('!\r', '!') });
  expect(screen.text()).toMatch(words);
  expect(screen.text()).not.toMatch(/move \w[cdhs]\b|newcard/);
});

test.each(['undo', '3H', 'AS and "finish"', '\ufdd0undo\ufdd3'])(
  'a file called %s keeps its name',
  async (name) => {
    const screen = await openScreen('--deal 1 --keys quick', { keys: `:save ${name}\r` });
    const shown = name.replace('\ufdd0', '<U+FDD0>').replace('\ufdd3', '<U+FDD3>');
    expect(screen.text()).toContain(`Saved the game to ${shown}.`);
  },
);

test('a question asks for no word, since y, e and s are keys', async () => {
  const screen = await openScreen('--deal 1 --keys quick', { keys: ':stats reset\r' });
  expect(screen.text()).toContain('Start the statistics afresh?');
  expect(screen.text()).not.toContain('Answer');
});

test('line mode names commands in quotes, whatever the keys', async () => {
  const { say } = await openGame('--deal 1 --keys quick');
  await say('d');
  expect(await say('restart')).toBe('Back at the deal. "undo" returns to where you were.');
});
