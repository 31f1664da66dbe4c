import { describe, expect, test } from 'vitest';
import { autoplayNote } from '../../../source/match/narration.js';
import { noticeOf } from '../../../source/match/notices.js';
import { klondikeWith } from '../../support/games.js';
import { dealt, klondikeAt } from '../../support/sessions.js';

const pile = (player, number) => player.layout.at(number - 8);
const discard = (player) => player.position.piles[1].cards.join(' ');
const draws = (count) => Array(count).fill('d');
const notice = (player) => noticeOf(player.session.match)?.kind;

describe('table piles', () => {
  const table = ['<2D> 9H 8C 7D', '9D', 'TS', '9S', '<3C> KH', '', '8S'];

  test('a whole build moves, and the card under it turns over', () => {
    const player = klondikeAt({ table }).play('move 9h to 10s');
    expect([pile(player, 1), pile(player, 3)]).toEqual(['2D', 'TS 9H 8C 7D']);
  });

  test('part of a build moves', () => {
    const player = klondikeAt({ table }).play('move 8c to 9d');
    expect([pile(player, 1), pile(player, 2)]).toEqual(['<2D> 9H', '9D 8C 7D']);
  });

  test('not even a queen fills an empty pile', () => {
    expect(klondikeAt({ table: ['KS QH'] }).refusal('qh 2')).toContain('only a king');
  });

  test('a king goes to the first empty pile, and may go on to another', () => {
    const player = klondikeAt({ table: ['KH QS', '', ''] }).play('move kh');
    expect(pile(player, 2)).toBe('KH QS');
    expect(pile(player.play('move kh to 5'), 5)).toBe('KH QS');
  });

  test.each([
    ['move 8c to 9s', "8C can't go on 9S: both are black."],
    ['move 7d to 9s', "7D can't go on 9S: a build goes down one rank at a time."],
    ['move 10s to 9d', "10S can't go on 9D: a build goes down one rank at a time."],
    ['move 9d to 6', "9D can't go on table pile 6: an empty pile takes only a king."],
    ['move 8s to 9h', "8S can't go on 9H: 7D is on top of that pile."],
    ['move 9d to w', "9D can't go on the discard: it only takes cards from the deck."],
    ['move 9d to 8', 'There is no pile 8: they run from 1 to 7.'],
    ['move 6 to 1', 'Table pile 6 is empty.'],
    ['move 8c', '8C needs a destination: "move 8c to 9d" or just "8c".'],
  ])('%s is refused', (command, reason) => {
    expect(klondikeAt({ table }).refusal(command)).toBe(reason);
  });

  test('a refusal is the same for a card face down on the table as for one in the deck', () => {
    const player = klondikeAt({ table });
    for (const line of ['move X to 9d', 'move 9d to X', 'X']) {
      const [onTable, inDeck] = ['2D', '5H'].map((card) =>
        player.refusal(line.replace('X', card)).replace(card, 'X'),
      );
      expect([onTable, inDeck]).toEqual(['X is not face up.', 'X is not face up.']);
    }
  });
});

describe('suit piles', () => {
  const cards = { up: '2H', table: ['AS', '3H', '4H', '3S', '4S 3D', '2S AD'] };

  test('an ace lands on the first empty one, and its suit follows', () => {
    expect(klondikeAt(cards).play('move as', 'move 3h to 2h', '4h f').layout).toContain(
      'Foundations: H-4 S-A C-0 D-0',
    );
  });

  test('a card comes back down', () => {
    expect(pile(klondikeAt(cards).play('f 4'), 4)).toBe('3S 2H');
  });

  test('when two cards could come down, the refusal lists them', () => {
    expect(klondikeAt({ up: '2H 2D', table: ['3S'] }).refusal('f 1')).toBe(
      '2H and 2D both fit there: name the card.',
    );
  });

  test.each([
    ['move 4h to 2h', "4H can't go on 2H: a suit pile goes up one rank at a time."],
    ['move 3d to 2h', "3D can't go on 2H: a suit pile takes only its own suit."],
    ['3s f', "3S can't start a suit pile: only an ace can."],
    ['2s f', "2S can't go on a suit pile: other cards lie on it."],
    ['move ah to 1', 'AH is covered: 2H is on top of suit pile 1.'],
  ])('%s is refused', (command, reason) => {
    expect(klondikeAt(cards).refusal(command)).toBe(reason);
  });

  test('an ace that is up stays up, and "move" never sends a king there', () => {
    expect(klondikeAt({ up: 'AH' }).refusal('move ah')).toBe('AH already lies on suit pile 1.');
    expect(pile(klondikeAt({ up: 'QH', waste: 'KH' }).play('move kh'), 1)).toBe('KH');
  });
});

describe('the deck', () => {
  const cards = { talon: '2C 3C 4C 5C', table: ['KS'], bury: true };

  test('draw 3 turns cards one by one, and fewer at the end', () => {
    const player = klondikeAt(cards, { draw: '3' });
    expect(discard(player.play('d'))).toBe('2C 3C 4C');
    expect(player.refusal('3c')).toBe('3C is covered: 4C is on top of the discard.');
    expect(discard(player.play('d'))).toBe('2C 3C 4C 5C');
  });

  test('recycling draws nothing, and keeps the order', () => {
    const player = klondikeAt(cards).play(...draws(5));
    expect(player.layout.slice(0, 2)).toEqual(['Talon: 2C 3C 4C 5C', 'Pass: 2']);
  });

  test('three passes allow two recycles', () => {
    const player = klondikeAt(cards, { passes: '3' }).play(...draws(14));
    expect(player.refusal('d')).toBe('The deck is spent: that was pass 3 of 3.');
  });

  test('with both piles empty there is nothing to draw', () => {
    expect(klondikeAt({ ...cards, talon: '' }).refusal('d')).toContain('both empty');
  });

  test('Vegas limits the passes unless they are given', () => {
    const passes = (rules) => klondikeWith({ scoring: 'vegas', ...rules }).rules.passes;
    expect([passes({}), passes({ draw: '3' }), passes({ passes: 'unlimited' })]).toEqual([
      '1',
      '3',
      'unlimited',
    ]);
  });
});

describe('scoring', () => {
  const cards = { up: 'AH', waste: '5D 2H', table: ['6S', '<9C> AS', '3S', '<9D> 4C', '<9H> 8C 7D', '8S'] };
  const scores = (rules, ...lines) => {
    const player = klondikeAt(cards, rules);
    return [player.position.score, ...lines.map((line) => player.play(line).position.score)];
  };
  const lines = ['2h', '5d', 'as', '4c', '7d 8s', '2h 3s', 'undo'];

  test('standard', () => expect(scores({}, ...lines)).toEqual([0, 10, 15, 30, 35, 35, 20, 35]));
  test('Vegas', () =>
    expect(scores({ scoring: 'vegas' }, ...lines)).toEqual([-52, -47, -47, -42, -42, -42, -47, -42]));
  test('standard never falls below 0', () => expect(scores({}, '2h', '2h 3s')).toEqual([0, 10, 0]));

  test.each([
    [{ draw: '1' }, [20, 0, 0, 0, 0]],
    [{ draw: '3' }, [120, 120, 120, 100, 80]],
    [{ scoring: 'vegas', passes: '9' }, [8, 8, 8, 8, 8]],
  ])('recycles under %o', (rules, expected) => {
    const hearts = [...'A23456789TJQ'].map((rank) => `${rank}H`);
    const player = klondikeAt(
      { waste: ['5S', ...hearts.toReversed()].join(' '), table: ['KS'], bury: true },
      rules,
    );
    player.play(...hearts);
    expect(expected.map(() => player.play('d', 'd').position.score)).toEqual(expected);
  });
});

describe('best place', () => {
  test('is the suit pile, else the leftmost table pile', () => {
    const table = ['9C', '3S', '3C', '2H', '2D'];
    expect(klondikeAt({ up: 'AH', table }).say('2h').text).toBe('move 2h to ah');
    expect(klondikeAt({ up: 'AH', table }).say('2d').text).toBe('move 2d to 3s');
  });

  test('is never another empty pile for a bottom king, nor the table for a card that is up', () => {
    const player = klondikeAt({ up: '2H', table: ['KS', '3S', '<4D> KD'] });
    expect(player.refusal('ks')).toContain('already heads a pile');
    expect(player.refusal('2h')).toContain('already on its suit pile');
    expect(player.say('kd').text).toBe('move kd');
  });
});

describe('autoplay', () => {
  const on = { autoplay: 'on' };

  test('is off by default', () =>
    expect(pile(klondikeAt({ table: ['AH'], talon: 'KS' }).play('d'), 1)).toBe('AH'));

  test('takes aces, twos and what the other colour no longer needs, in one undo', () => {
    const player = klondikeAt({ up: '2C AS', talon: 'KS', table: ['<3H> <2H> AH', '<2S> 9D', 'TS'] }, on);
    expect(pile(player.play('d'), 1)).toBe('3H');
    expect(autoplayNote(player.say('9d').events)).toEqual(['Autoplay: 2S and 3H.']);
    expect(pile(player.play('undo'), 1)).toBe('3H');
  });

  test('takes from the discard in draw 1 only', () => {
    expect(discard(klondikeAt({ talon: 'AH' }, on).play('d'))).toBe('');
    expect(discard(klondikeAt({ talon: '5S 6S AH' }, { ...on, draw: '3' }).play('d'))).toBe('5S 6S AH');
  });

  test('leaves the card that was just pulled down', () => {
    expect(pile(klondikeAt({ up: '2H', table: ['3S'] }, on).play('2h 3s'), 1)).toBe('3S 2H');
  });
});

describe('notices', () => {
  const jammed = { table: ['3C', '5C', '7C', '9C', 'JC', 'KC', 'KS'], bury: true };

  test('no useful move is announced only once the whole deck has been seen', () => {
    const player = klondikeAt({ ...jammed, talon: '5S 7S' });
    expect([notice(player), notice(player.play('d')), notice(player.play('d'))]).toEqual([
      undefined,
      undefined,
      'stuck',
    ]);
  });

  test('a card that a recycle would bring up is a useful move, if a recycle is left', () => {
    const cards = { ...jammed, waste: '4H 7S' };
    expect([{}, { passes: '1' }, { draw: '3' }].map((rules) => notice(klondikeAt(cards, rules)))).toEqual([
      undefined,
      'stuck',
      'stuck',
    ]);
  });

  test('hopping between twins is useful only if it frees a card', () => {
    const table = ['3C 2H', '3S', '7C', '9C', 'JC', 'KC', 'KS'];
    expect(notice(klondikeAt({ table, bury: true }))).toBe('stuck');
    expect(notice(klondikeAt({ table, up: '2C', bury: true }))).toBeUndefined();
  });

  test('finish is offered when the table is open and the win is sure', () => {
    const cards = { up: 'KC KD KS 9H', talon: 'TH JH QH KH' };
    expect(notice(klondikeAt(cards))).toBe('finish');
    const lost = klondikeAt({ table: ['KS'] }, { draw: '3', passes: '1' }).play(...draws(17));
    expect(notice(lost)).toBe('stuck');
    expect(lost.refusal('finish')).toContain('not a sure win');
    expect(dealt(klondikeWith(), 1).refusal('finish')).toContain('21 face-down cards');
  });
});

test('a game is not stuck while a card can be turned over, even if nothing else can be done', () => {
  const player = klondikeAt({ table: ['<2C> 5H', '6S', 'JS'], bury: true });
  expect(noticeOf(player.session.match)).toBeUndefined();
  expect(noticeOf(klondikeAt({ table: ['<2C> 5H', '6H', 'JS'], bury: true }).session.match).kind).toBe(
    'stuck',
  );
});
