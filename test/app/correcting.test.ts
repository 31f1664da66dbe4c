import { describe, expect, test } from 'vitest';
import { unwrap } from '../../source/basics/result.js';
import { mirrorOf } from '../../source/engine/unknown-cards.js';
import { positionOf } from '../../source/match/match.js';
import { cardQuestion } from '../../source/match/notices.js';
import { readSavedGame, writeSavedGame } from '../../source/match/saved-game.js';
import { klondikeWith } from '../support/games.js';
import { ALL_GAMES, dealt, klondikeLayout, laidOut } from '../support/sessions.js';
import { faceUpIn, run, spiderLayout, spiderWith } from '../support/spider.js';

const mirror = (game) => laidOut(game, game.writeLayout(mirrorOf(game)).join('\n'));
const question = ({ session }) => cardQuestion(session.match);

function expectToSurviveSaving(player) {
  const text = writeSavedGame({ match: player.session.match, replaced: [], savedAt: 0 });
  const { match } = unwrap(readSavedGame(text, ALL_GAMES));
  expect(match.game.writeLayout(positionOf(match))).toEqual(player.layout);
  expect(writeSavedGame({ match, replaced: [], savedAt: 0 })).toBe(text);
}

describe('with one deck', () => {
  const played = () =>
    mirror(klondikeWith()).play('is 10h 9c 8d ks 2c 3d 4s', '9c 10h', 'is qh', '8d 9c', 'is 5h');

  test('it is as if the card had always had the right name', () => {
    const player = played();
    expect(player.say('correct 9c to 9s').text).toBe(
      'Corrected: 9C in table pile 1 is 9S. Every move stands.',
    );
    const right = mirror(klondikeWith()).play(
      'is 10h 9s 8d ks 2c 3d 4s',
      '9s 10h',
      'is qh',
      '8d 9s',
      'is 5h',
    );
    const moves = ({ session }) => [...session.match.history.line].map(({ move }) => move);
    expect([player.layout, moves(player)]).toEqual([right.layout, moves(right)]);
    expectToSurviveSaving(player.play('d', 'is 9c'));
  });

  test('it names the move that would be illegal, and changes nothing', () => {
    expect(played().refusal('correct 9c to 9d')).toBe(
      `That would make move 1, "move 9c to 10h", illegal. 9D can't go on 10H: both are red.`,
    );
  });

  test('undo takes it back, redo makes it again, and a restart keeps it', () => {
    const player = played();
    const before = player.layout;
    const after = player.play('correct 9c 9s').layout;
    expect([player.say('undo').text, player.layout]).toEqual(['Undid the correction of 9C to 9S.', before]);
    expectToSurviveSaving(player);
    expect(player.play('redo').layout).toEqual(after);
    expect(faceUpIn(player.play('restart'), 2)).toBe('9S');
  });

  test('two named cards change names', () => {
    const player = played();
    expect(player.say('correct 2c to 4s').text).toContain(
      '2C in table pile 5 is 4S, and 4S in table pile 7 is 2C.',
    );
    expect([faceUpIn(player, 5), faceUpIn(player, 7)]).toEqual(['4S', '2C']);
    expectToSurviveSaving(player);
  });

  test('it works while a name is asked for, which is when a slip comes to light', () => {
    const player = played().play('d');
    expect(player.refusal('is 9c')).toContain('"correct 9c to CARD"');
    expect(question(player.play('correct 9c to 9s', '9c'))).toBeUndefined();
  });

  test('the last card, which was worked out, is worked out afresh and not given away', () => {
    const text = klondikeLayout({ table: ['<2D> 9C', '5H'], bury: true }).replace('<2D> 9C', '<??> ??');
    const player = laidOut(klondikeWith(), text).play('is 9c');
    expect(player.say('correct 9c to 2d').text).toBe('Corrected: 9C in table pile 1 is 2D.');
    expect(player.layout[1]).toBe('<9C> 2D');
  });

  test.each([
    ['correct 7c to 7s', 'No card has been named 7C.'],
    ['correct 9c', 'Give the wrong name, and then the right one: "correct 9c to 9s".'],
    ['correct 9c to 9c', '9C has that name already.'],
    ['correct 9c to 9x', '"9x" is not a card. Cards are written 3h, 10c or qs.'],
  ])('"%s" is refused', (line, reason) => expect(played().refusal(line)).toBe(reason));

  test('a game that was dealt cannot be changed, by a command or by its file', () => {
    const player = dealt(klondikeWith(), 1);
    expect(player.refusal('correct qh to qd')).toContain('is for a mirror game');
    const text = writeSavedGame({ match: player.session.match, replaced: [], savedAt: 0 });
    const edited = JSON.stringify({ ...JSON.parse(text), history: ['correct qh to qd'] });
    expect(readSavedGame(edited, ALL_GAMES).reason).toContain('step 1 of its history is wrong');
  });
});

describe('where cards repeat', () => {
  const FOUR = spiderWith({ suits: '4' });
  const named = () => mirror(FOUR).play('is 9c 9c 10h 2s 2s 4d 5d 6d 7d 8d');

  test('a card can be named as often as the deck holds it, and a row is named in one line', () => {
    const player = named().play('newcard');
    expect(question(player)).toBe('Which card is on top of table pile 1?');
    expect(player.refusal('is 9c')).toContain('both are already in table pile 1 and table pile 2.');
    expect(question(player.play('ks ks kh kh kd kd kc kc qs qs'))).toBeUndefined();
    expect(faceUpIn(player, 10)).toBe('8D QS');
  });

  test('the last row may be named whole, though its last card follows from the rest', () => {
    const row = 'KS KS KH KH KD KD KC KC QS QS';
    const text = spiderLayout({ table: '3H 3H 5H 5H 7H 7H 9H 9H JH JH'.split(' '), talon: row });
    const player = laidOut(FOUR, text.replace(row, '?? '.repeat(10))).play('d');
    expect(player.refusal(row.replace(/QS$/, 'JH'))).toContain('That cannot be JH: only QS is left.');
    expect(faceUpIn(player.play(row), 10)).toBe('JH QS');
  });

  test('in one suit, ranks are enough', () => {
    expect(faceUpIn(mirror(spiderWith()).play('is a 2 3 4 5 6 7 10 q k'), 8)).toBe('TS');
  });

  test('a run that a row finishes leaves once the whole row is named', () => {
    const table = [`<5D> ${run('K', '2', 'S')}`, ...'3H 3H 5H 5H 7H 7H 9H 9H JH'.split(' ')];
    const text = spiderLayout({ table, rows: 1 })
      .replace(/<..>/g, '<??>')
      .replace(/^Talon:.*/, `Talon: ${'?? '.repeat(10)}`);
    const player = laidOut(FOUR, text).play('d', 'is as 2c 2c 4c 4c 6c 6c 8c 8c 10c');
    expect([faceUpIn(player, 2), question(player)]).toEqual([
      '3H 2C',
      'Which card is on top of table pile 1?',
    ]);
    expect(faceUpIn(player.play('correct as to ah'), 1)).toBe(`${run('K', '2', 'S')} AH`);
  });

  test('it asks which, and changes only that one, in the moves too', () => {
    const player = named().play('2 3', 'is kd');
    expect(player.refusal('correct 9c to 9s')).toBe(
      'Which 9C do you mean: "correct 9c in 1 to 9s" or "correct 9c in 3 to 9s"?',
    );
    player.play('correct 9c in 3 to 9s');
    expect([faceUpIn(player, 1), faceUpIn(player, 3)]).toEqual(['9C', 'TH 9S']);
    expectToSurviveSaving(player);
  });

  test('it does not ask if the moves leave only one that can be meant', () => {
    expect(faceUpIn(named().play('2 3', 'is kd', 'correct 9c to 3c'), 1)).toBe('3C');
  });

  test('two in one pile are told apart by their depth', () => {
    const player = named().play('d', 'is ks ks 10h kh kd kd kc kc qs qs');
    expect(player.refusal('correct 10h to jh')).toContain(
      '"correct 10h in 3 at 1 to jh" or "correct 10h in 3 at 2 to jh"',
    );
    expect(faceUpIn(player.play('correct 10h in 3 at 2 to jh'), 3)).toBe('JH TH');
  });

  test('with every copy of the right name given, it asks which of them changes', () => {
    const player = named();
    expect(player.refusal('correct 4d to 2s')).toBe(
      'Every 2S has been named. Which is really 4D: "correct 4d to 2s in 4" or "correct 4d to 2s in 5"?',
    );
    player.play('correct 4d to 2s in 5');
    expect([4, 5, 6].map((pile) => faceUpIn(player, pile))).toEqual(['2S', '4D', '2S']);
    expectToSurviveSaving(player);
  });
});
