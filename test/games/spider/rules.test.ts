import { describe, expect, test } from 'vitest';
import { unnamedCards } from '../../../source/engine/knowledge.js';
import { rowsLeft } from '../../../source/games/spider/rules/position.js';
import { isAtDeadEnd, isWon, knowledgeOf } from '../../../source/match/match.js';
import { dealt } from '../../support/sessions.js';
import { faceUpIn, run, spiderAt, spiderWith } from '../../support/spider.js';

const FULL = ['2S', '2H', '2D', '2C', '4S', '4H', '4D', '4C', '6S', '6H'];
const eventKinds = (player) => player.session.match.history.line.top.events.map(({ kind }) => kind);

describe('moves', () => {
  test('a card goes on the next rank up in any suit, or into a gap, and costs a point', () => {
    const player = spiderAt({ table: ['5S 9H', 'TC', 'KD'] }).play('1 2', '1 4');
    expect([faceUpIn(player, 2), faceUpIn(player, 4), player.position.score]).toEqual(['TC 9H', '5S', 498]);
    expect(player.refusal('4 3')).toBe("5S can't go on KD: a card goes on one of the next rank up.");
  });

  test('a king never goes on an ace', () => {
    expect(spiderAt({ table: ['AS', 'KS'] }).refusal('2 1')).toContain('a king goes only into an empty pile');
  });

  test('only a run of one suit moves together', () => {
    const player = spiderAt({ table: ['9S 8S 7H 6H', 'TS', '8D'] });
    expect(player.refusal('9s 10s')).toBe(
      "9S can't move: 7H lies on 8S, and only a run of one suit moves together.",
    );
    expect(faceUpIn(player.play('1 3', '1 2'), 2)).toBe('TS 9S 8S');
  });

  test('a card that is uncovered turns over, and does not count in a run before that', () => {
    const player = spiderAt({ table: ['<9S> 8S', 'TS', '9D'] });
    expect(player.refusal('1 2')).toContain("8S can't go on 10S");
    expect(faceUpIn(player.play('1 3'), 1)).toBe('9S');
  });
});

describe('dealing', () => {
  test('a row puts a card on every pile from the first, for nothing, five times', () => {
    const player = dealt(spiderWith({ suits: '4' }), 1).play('newcard');
    expect([faceUpIn(player, 1), faceUpIn(player, 10), player.position.score]).toEqual([
      '8H QH',
      '3S TD',
      500,
    ]);
    player.play('deal', 'deal a row', 'd 2');
    expect(player.refusal('newcard')).toBe('The deck is spent: every row has been dealt.');
  });

  test('an empty pile forbids it, and is named, unless the rules are relaxed', () => {
    const position = { table: FULL.with(2, '').with(6, ''), rows: 1 };
    expect(spiderAt(position).refusal('d')).toBe(
      'No row is dealt while piles 3 and 7 are empty. Put a card in each first.',
    );
    expect(rowsLeft(spiderAt(position, { relaxed: 'on' }).play('d').position)).toBe(0);
  });

  test('fewer than ten cards on the table allow it', () => {
    const few = { suits: 1, runs: 'SSSSSSS', table: ['KS', 'QS', 'JS'], rows: 1 };
    expect(rowsLeft(spiderAt(few).play('d').position)).toBe(0);
    const enough = { suits: 1, runs: 'SSSSSS', table: ['KS', 'QS', 'JS'], rows: 1 };
    expect(spiderAt(enough).refusal('d')).toContain('No row is dealt');
  });
});

describe('a finished run', () => {
  test('leaves by itself for 100 points, uncovers a card, and comes back with undo', () => {
    const player = spiderAt({ table: [`<5D> ${run('K', '3', 'H')}`, '2H AH', '9C'] });
    const before = player.layout;
    player.play('2 1');
    expect([faceUpIn(player, 1), player.position.score]).toEqual(['5D', 599]);
    expect(eventKinds(player)).toEqual(['moved', 'removed', 'turned']);
    expect(player.play('undo').layout).toEqual(before);
  });

  test('must be of one suit', () => {
    expect(eventKinds(spiderAt({ table: [run('K', '2', 'H'), 'AD', '9C'] }).play('2 1'))).toEqual(['moved']);
  });

  test('leaves after a deal too, two at once', () => {
    const table = FULL.with(0, run('K', '2', 'S')).with(1, run('K', '2', 'H'));
    const player = spiderAt({ table, talon: 'AS AH 9C 9C 9D 9D TC TC TD TD' }).play('d');
    expect([faceUpIn(player, 1), faceUpIn(player, 2), player.position.score]).toEqual(['', '', 700]);
  });

  test('wins when it is the eighth', () => {
    const player = spiderAt({ suits: 1, runs: 'SSSSSSS', table: [run('K', '2', 'S'), 'AS'] }).play('as');
    expect(isWon(player.session.match)).toBe(true);
  });
});

describe('a dead end', () => {
  const isStuck = (position) => isAtDeadEnd(spiderAt(position).session.match);

  test('is declared when the deck is spent and cards can only go to and fro', () => {
    expect(isStuck({ table: FULL })).toBe(true);
    expect(isStuck({ table: FULL.with(0, 'TS 9S').with(1, 'TH') })).toBe(true);
  });

  test('is not declared while a row is left, even if a run must be split to fill a gap', () => {
    expect(isStuck({ table: FULL, rows: 1 })).toBe(false);
    expect(isStuck({ table: FULL.with(0, '').with(1, 'KS QS'), rows: 1 })).toBe(false);
  });

  test('is not declared if some moves lead to a card turned over, or to a finished run', () => {
    expect(isStuck({ table: FULL.with(0, '<9D> 5C 3S') })).toBe(false);
    expect(isStuck({ table: FULL.with(0, run('K', '2', 'S')).with(1, '9D AS 3H') })).toBe(false);
  });
});

test('a card that has been seen does not give its face-down double away', () => {
  const { match } = spiderAt({ table: ['<9S> 9S', '<7H> 5D'] }).session;
  const { position } = knowledgeOf(match);
  expect(position.piles.find(({ address }) => address === '1').cards.map(String)).toEqual(['??', '9S']);
  const unnamed = unnamedCards(position).map(String);
  const count = (name) => unnamed.filter((each) => each === name).length;
  expect([unnamed.length, count('9S'), count('7H')]).toEqual([102, 1, 2]);
});
