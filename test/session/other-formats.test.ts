import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { upTo } from '../../source/basics/lists.js';
import { printable } from '../../source/basics/text.js';
import { Card } from '../../source/cards/card.js';
import { cardCode, SUIT_SYMBOLS } from '../../source/cards/notation.js';
import { unnamedCards } from '../../source/engine/knowledge.js';
import { replay } from '../../source/engine/legal-moves.js';
import { DRAW } from '../../source/engine/move.js';
import { mirrorOf } from '../../source/engine/unknown-cards.js';
import { namedDeal } from '../../source/features/deals/deal-names.js';
import { DealFile } from '../../source/features/files/deal-file.js';
import { deckOf, tablePilesOf } from '../../source/games/klondike/rules/position.js';
import { exporterFor } from '../../source/notation/files/export.js';
import { klondikeWith, positionOf, readLayoutFile } from '../support/games.js';
import { WRITERS } from '../support/other-programs.js';
import { ALL_GAMES, klondikeLayout } from '../support/sessions.js';
import { randomWalk, scaled, solve } from '../support/solving.js';

const CONTEXT = { games: ALL_GAMES, settings: {} };
const game = klondikeWith({ draw: '3' });
const DEAL = game.deal(8n);
const LAYOUT = game.writeLayout(DEAL).join('\n');
const DIGITS = WRITERS.digits(DEAL);
const read = (text) => readLayoutFile(text, CONTEXT);

/** No format says which pass it is, and not all keep the order of the suit piles. */
const cardsOf = ({ piles }) =>
  piles.map(({ address, cards, faceDown }) => `${address} ${faceDown} ${cards.join('')}`).sort();
const cardsIn = (text) => {
  const offer = read(text);
  return offer.ok ? cardsOf(offer.value.start) : offer.reason;
};

/** From random play, and from the solver's wins, which empty the deck and fill the suit piles. */
const POSITIONS = upTo(scaled(8)).flatMap((index) => {
  const start = game.deal(BigInt(index + 1));
  const win = replay(game, start, solve(game, start).moves).value;
  return [...randomWalk(game, start, 60, index), ...win].filter((_, step) => step % 6 === index % 6);
});
const positionsFor = (format) =>
  format === 'digits' ? upTo(20).map((index) => game.deal(BigInt(index + 1))) : POSITIONS;

const AS_SAVED = {
  'as printed': (text) => text,
  'with CRLF and a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
  'under a title and a comment': (text) => `Game 12, from Ada: a hard one\n# 7H 8S\n\n${text}`,
  'double-spaced': (text) => text.replaceAll('\n', '\n\n'),
  'indented in a code block': (text) => `\`\`\`\n${text.replace(/^/gm, '    ')}\n\`\`\`\n`,
  'without spaces at line ends': (text) => text.replace(/ +$/gm, ''),
};

describe.each(Object.keys(WRITERS))('%s', (format) => {
  test.each(Object.entries(AS_SAVED))('reads back the same position, %s', (_, save) => {
    for (const position of positionsFor(format)) {
      const text = save(WRITERS[format](position));
      expect(cardsIn(text), text).toEqual(cardsOf(position));
    }
  });

  test('is named, and a doubled card is named with its line', () => {
    const text = WRITERS[format](DEAL);
    expect(read(text).value.remark).toContain(format.replace(/^flat | with.*/, ''));
    const [from, to] =
      format === 'digits'
        ? [DIGITS.slice(0, 3), DIGITS.slice(3, 6)]
        : [/7h/i, (old) => (old === '7h' ? '7d' : '7D')];
    expect(read(`\n${text.replace(from, to)}`).reason).toMatch(
      /^line \d+: \w+ is given twice \(also on line \d+\)\. \w+ is missing\.$/,
    );
  });

  test('when mangled, gives a whole position or a printable refusal', () => {
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(12),
      fc.oneof(fc.constantFrom('', '\n', '??', '##', '{', '-', '+', '0:', '\x1b'), fc.string()),
    );
    const mangles = (choice, edits) => {
      const positions = positionsFor(format);
      let text = WRITERS[format](positions[choice % positions.length]);
      for (const [place, length, put] of edits) {
        text = text.slice(0, place % text.length) + put + text.slice((place % text.length) + length);
      }
      const offer = read(text);
      if (offer.ok) {
        expect(new Set(offer.value.start.piles.flatMap(({ cards }) => cards)).size).toBe(52);
      } else expect(offer.reason).toBe(printable(offer.reason));
    };
    fc.assert(fc.property(fc.nat(), fc.array(edit, { minLength: 1, maxLength: 3 }), mangles), {
      seed: 1,
      numRuns: scaled(300),
    });
  });
});

test.each([
  ['in quotes', `"${DIGITS}"`],
  ['after a flag', `KlondikeSolver /D ${DIGITS} /R`],
  ['after a label', `Deal: ${DIGITS}`],
  ['broken across lines', DIGITS.replace(/.{50}/g, '$&\n')],
  ['a card a line', DIGITS.replace(/.../g, '$&,\n')],
  ['with nothing marked face down', LAYOUT.replace(/[<>]/g, '')],
  [
    'with named piles and commas',
    LAYOUT.split('\n')
      .map((line, index) => (index ? `Pile ${index}: ${line.replaceAll(' ', ', ')}` : line))
      .reverse()
      .join('\n'),
  ],
  [
    'with suits first',
    LAYOUT.replace(/\b(\w)([CDHS])\b/g, (_, rank, suit) => SUIT_SYMBOLS[suit] + rank.replace('T', '10')),
  ],
  ['with one unknown card', LAYOUT.replace(/<..>/, 'XX')],
  ['as JSON in upper case', WRITERS.JSON(DEAL).replace(/\w[cdhs]"[,\]]/g, (card) => card.toUpperCase())],
])('a fresh deal %s is read', (_, text) => {
  expect(cardsIn(text)).toEqual(cardsOf(DEAL));
});

test.each(['??', '##', 'XX', '<??>', '<##>'])('%s is an unknown card, and lies face down', (sign) => {
  const { start } = read(`## My deal\n${LAYOUT.replace(/<..>/g, sign)} ## seven`).value;
  expect(tablePilesOf(start).map(({ faceDown }) => faceDown)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(unnamedCards(start)).toHaveLength(21);
});

test('digits that are cut short end in unknown cards, but not in mid-card', () => {
  expect(unnamedCards(read(DIGITS.slice(0, 90)).value.start)).toEqual(
    deckOf(DEAL)
      .cards.slice(0, 22)
      .sort((a, b) => Card.all.indexOf(a) - Card.all.indexOf(b)),
  );
  expect(read(DIGITS.slice(0, 91)).reason).toContain('this has 91');
});

test('a draw flag beside the digits is obeyed', () => {
  expect(read(`/DC 3 /D ${DIGITS}`).value.game.rules.draw).toBe('3');
});

test('a bare list is refused with its readings, and read once it says which', () => {
  const byPile = [...tablePilesOf(DEAL).flatMap(({ cards }) => cards), ...deckOf(DEAL).cards.toReversed()];
  for (const separator of [' ', ',', '\n']) {
    expect(read(byPile.join(separator)).reason).toMatch(/in rows.*pile by pile.*"Order: rows"/);
  }
  expect(cardsIn(`Order: piles\n${byPile.join(' ')}`)).toEqual(cardsOf(DEAL));
  expect(cardsIn(`Order: rows\n${byPile.join(' ')}`)).not.toEqual(cardsOf(DEAL));
  expect(read(`Order: rows\n${byPile.slice(1).join(' ')}`).reason).toBe(`${byPile[0]} is missing.`);
});

test('a file of many gives each deal, and a faulty one costs only itself', () => {
  const deals = upTo(8).map((index) => game.deal(BigInt(index + 1)));
  const layout = (position) => game.writeLayout(position).join('\n');
  const writers = [
    WRITERS.digits,
    layout,
    layout,
    WRITERS.arrows,
    WRITERS.digits,
    WRITERS.diagram,
    WRITERS.JSON,
    WRITERS.picture,
  ];
  const texts = deals
    .map((deal, index) => writers[index](deal))
    .with(1, layout(deals[1]).replace(/\n.*$/, ''));
  const file = new DealFile(`# eight\n${texts.join('\n')}`, CONTEXT);
  expect([...file].map((offer) => offer.ok && cardsOf(offer.value.start))).toEqual(
    deals.map(cardsOf).with(1, false),
  );
  expect(cardsOf(file.pick(5).value.start)).toEqual(cardsOf(deals[4]));
  expect(read(`${DIGITS}\n${LAYOUT}`).reason).toContain('it holds 2 deals');
});

describe('export', () => {
  const written = (word, position, rules = game) => exporterFor(game.kind, word).value.write(rules, position);

  test('writes what the other programs do', () => {
    expect(written('digits', DEAL).value).toBe(`${DIGITS}\n`);
    for (const position of POSITIONS) {
      const { foundation, ...rest } = JSON.parse(WRITERS.JSON(position));
      expect(JSON.parse(written('json', position).value)).toEqual({
        ...rest,
        foundations: foundation.flat(),
      });
    }
  });

  test('refuses a position that the format cannot hold', () => {
    expect(written('digits', game.play(DEAL, DRAW).value.position).reason).toContain('only a fresh deal');
    expect(written('json', { ...DEAL, pass: 2 }, klondikeWith({ passes: '3' })).reason).toContain(
      'which pass',
    );
    expect(written('json', mirrorOf(game)).reason).toContain('unknown cards');
  });
});

describe("other programs' numbers", () => {
  const named = (text, given?) => namedDeal(text, CONTEXT, game.kind, given);
  const shown = (text) => {
    const { start } = named(text).value;
    return codes([
      ...tablePilesOf(start).map(({ top }) => top),
      ...deckOf(start).cards.toReversed().slice(0, 3),
    ]);
  };
  const codes = (cards) => cards.map(cardCode).join(' ');
  const SEED = '1234567890'.repeat(7).slice(0, 68);

  test.each([
    ['greenfelt:7', 'greenfelt:7', '3D TS 5C 3C 5H 5D KD 9S 2C 7S'],
    ['https://greenfelt.net/klondike3?game=7', 'greenfelt:7', '3D TS 5C 3C 5H 5D KD 9S 2C 7S'],
    [SEED, `collection:${SEED}`, '8D KS 2H 8S TS 3H AC 6H KH TD'],
    [`Collection:${SEED}`, `collection:${SEED}`, '8D KS 2H 8S TS 3H AC 6H KH TD'],
  ])('%s is %s', (text, name, cards) => {
    expect([named(text).value.deal, shown(text)]).toEqual([name, cards]);
  });

  test("Microsoft's shuffle is ours below 32000 only, and PySolFC's twenty digits are ours", () => {
    expect(shown('ms24')).toBe(shown('24'));
    expect(shown('ms32000')).not.toBe(shown('32000'));
    for (const text of [
      '#00000000000000032000',
      '#00000-00000-00000-32000',
      '32,000',
      `${'0'.repeat(30)}32000`,
    ]) {
      expect(named(text).value.deal).toBe('32000');
    }
  });

  test('an address tells the draw, unless a flag does', () => {
    const draw = (...how) => named(...how).value.game.rules.draw;
    expect([
      draw('greenfelt.net/klondike3?game=7'),
      draw('klondike3?game=7', { flags: { draw: '1' } }),
    ]).toEqual(['3', '1']);
  });

  test.each([
    ['ms2147483648', 'run from 1 to 2147483647'],
    ['9'.repeat(68), "Collection's seeds"],
    ['greenfelt:x', "greenfelt.net's deals"],
    ['https://greenfelt.net/freecell?game=7', 'names no Klondike deal'],
    ['1-100', 'not a deal number'],
  ])('%s is refused', (text, reason) => expect(named(text).reason).toContain(reason));
});

test('"##" before cards is still a comment in a layout that is whole without them', () => {
  expect(cardsIn(`## 7H 8S\n${LAYOUT}`)).toEqual(cardsOf(DEAL));
});

test('a picture with an empty table is not read as if the deck lay there', () => {
  const position = positionOf(game, klondikeLayout({ up: 'KC KD KH TS', talon: 'JS', waste: 'KS QS' }));
  expect(cardsIn(WRITERS.picture(position))).toEqual(cardsOf(position));
});

test('JSON may have "" for an empty pile, as Solvitaire prints it', () => {
  for (const position of POSITIONS) {
    const text = WRITERS['flat JSON'](position).replaceAll('[]', '""');
    expect(cardsIn(text), text).toEqual(cardsOf(position));
  }
});
