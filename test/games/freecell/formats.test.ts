import { describe, expect, test } from 'vitest';
import { cardCode } from '../../../source/cards/notation.js';
import { namedDeal } from '../../../source/features/deals/deal-names.js';
import { freecell } from '../../../source/games/freecell/index.js';
import { cellsOf, columnsOf } from '../../../source/games/freecell/rules/position.js';
import { klondike } from '../../../source/games/klondike/index.js';
import { exporterFor, writeLayoutFile } from '../../../source/notation/files/export.js';
import { boardOf, FREECELL_FORMS as FORMS, midGames } from '../../support/freecell-forms.js';
import { freecellWith, positionOf, readLayoutFile } from '../../support/games.js';
import { ALL_GAMES } from '../../support/sessions.js';
import { scaled } from '../../support/solving.js';

const CONTEXT = { games: ALL_GAMES, settings: {} };
const game = freecellWith();
const DEAL = game.deal(9n);
const POSITIONS = midGames(game, scaled(10));
const read = (text, given?) => readLayoutFile(text, CONTEXT, given);
const boardIn = (text, given?) => {
  const offer = read(text, given);
  return offer.ok ? boardOf(offer.value.start) : offer.reason;
};
const unlabelled = (text) => text.split('\n').slice(2).join('\n');

describe.each(Object.entries(FORMS))('%s', (form, write) => {
  const order = `Order: ${form.startsWith('columns') ? 'rows' : 'piles'}`;

  test('is never misread, and what is refused is settled by the line that the refusal names', () => {
    let refused = 0;
    for (const position of POSITIONS) {
      const text = write(position);
      const { ok, reason } = read(text);
      if (!ok) expect(reason, text).toContain(order);
      refused += Number(!ok);
      expect(boardIn(ok ? text : `${order}\n${text}`), text).toEqual(boardOf(position));
    }
    expect(refused).toBeLessThan(POSITIONS.length / 10);
  });

  test('is the same with CRLF, indented and under a title', () => {
    for (const position of [DEAL, ...POSITIONS.slice(0, 20)]) {
      const text = write(position);
      const saved = `A hard one\n${text.replace(/^/gm, '    ')}\n\n`.replaceAll('\n', '\r\n');
      if (read(text).ok) expect(boardIn(saved), saved).toEqual(boardOf(position));
    }
  });
});

test('a fresh deal needs no labels, in columns or in piles', () => {
  for (const form of ['columns', 'columns flush right', 'piles with blank lines']) {
    expect(boardIn(unlabelled(FORMS[form](DEAL)))).toEqual(boardOf(DEAL));
  }
  expect(read(unlabelled(FORMS.columns(DEAL))).value.remark).toBe('Read as columns.');
});

describe('eight lines that could be piles or rows', () => {
  const TEXT = 'Foundations: H-T C-J D-T S-T\nKS QH JS\nKD QS\nKC\nKH\nQD\nQC\nJH\nJD';
  const firstPile = (text) => columnsOf(read(text).value.start)[0].cards.join(' ');

  test('are refused, and read as an "Order:" line says', () => {
    expect(read(TEXT).reason).toMatch(/^line 2: .*"Order: piles" or "Order: rows"/);
    expect(firstPile(`Order: piles\n${TEXT}`)).toBe('KS QH JS');
    expect(firstPile(TEXT.replace('\n', '\nOrder: rows\n'))).toBe('KS KD KC KH QD QC JH JD');
  });

  test('are refused where play could have led to either reading', () => {
    expect(read(TEXT.replace('QC\nJH\nJD', 'JD\nQC\nJH')).reason).toContain('"Order: piles" or');
  });

  test('are piles in our own exports, and rows under the numbers of the piles', () => {
    expect(firstPile(writeLayoutFile(game, positionOf(game, TEXT)))).toBe('KS QH JS');
    expect(firstPile(TEXT.replace('\n', '\n1  2  3  4  5  6  7  8\n'))).toBe('KS KD KC KH QD QC JH JD');
  });
});

test('columns that have lost their gaps are refused where that shows', () => {
  const text = 'Foundations: H-T C-T D-T S-T\nKS QH JS\nKD QS\nKC\nKH\nQD\nQC\nJH\nJD\nJC';
  expect(read(text).reason).toContain('lost the gaps');
});

test('a list of cards is dealt in rows, once the game is named', () => {
  const list = unlabelled(FORMS.columns(DEAL)).replace(/\s+/g, ' ');
  expect(read(list).reason).toContain('"Game: FreeCell"');
  expect(boardIn(list, { kind: freecell })).toEqual(boardOf(DEAL));
  expect(boardIn(`Game: FreeCell\n${list}`)).toEqual(boardOf(DEAL));
  expect(
    boardIn(
      `Game: FreeCell\nOrder: piles\n${columnsOf(DEAL)
        .flatMap(({ cards }) => cards)
        .join(' ')}`,
    ),
  ).toEqual(boardOf(DEAL));
});

test.each(['picture', 'JSON as printed'])('%s tells the number of cells', (form) => {
  for (const cells of ['3', '6']) {
    for (const position of midGames(freecellWith({ cells }), 1)) {
      expect(boardIn(FORMS[form](position))).toEqual(boardOf(position));
    }
  }
});

describe('export', () => {
  const written = (word, position) => exporterFor(freecell, word).value.write(game, position);

  test("for fc-solve has only that program's lines, and reads back", () => {
    for (const position of POSITIONS) {
      const text = written('fc-solve', position).value;
      expect(text).toMatch(/^(Foundations:.*\n)?Freecells:.*\n(:( \w\w)*\n){8}$/);
      expect(boardIn(text)).toEqual(boardOf(position));
    }
  });

  test('for Solvitaire has flat lists, and a card for every cell or no cells', () => {
    for (const position of [DEAL, ...POSITIONS]) {
      const { cells, ...rest } = JSON.parse(FORMS['JSON as read'](position));
      const taken = cellsOf(position).filter(({ top }) => top).length;
      const { value, reason } = written('json', position);
      if (taken % 4 === 0) expect(JSON.parse(value)).toEqual(taken === 0 ? rest : { cells, ...rest });
      else expect(reason).toContain('all empty or all full');
    }
  });
});

describe('numbers', () => {
  const named = (text, kind = freecell) => namedDeal(text, CONTEXT, kind);
  const firstPile = (text) => columnsOf(named(text).value.start)[0].cards.map(cardCode).join(' ');

  test.each([
    ['3000000000', '3000000000', '8D TS JS TD JH JD JC'],
    ['ms6000000000', '6000000000', '2D 2C QS 8D KD 8C 4C'],
    ['#00000000000000123456', 'pysol:123456', '3D 6C AS TS QC 8D 4D'],
    ['#00000-00000-00000-00001', '1', 'JD KD 2S 4C 3S 6D 6S'],
  ])('%s is called %s, which gives the same cards', (text, name, cards) => {
    expect([named(text).value.deal, firstPile(text), firstPile(name)]).toEqual([name, cards, cards]);
  });

  test("a bare number stays Microsoft's, and twenty digits stay Klondike's in Klondike", () => {
    expect(['123456', '#123456'].map((text) => named(text).value.deal)).toEqual(['123456', '123456']);
    expect(named('#00000000000000123456', klondike).value.game.kind).toBe(klondike);
  });

  test.each(['-1', '-2'])('%s has a message of its own', (text) =>
    expect(named(text).reason).toContain('laid out by hand'),
  );
});
