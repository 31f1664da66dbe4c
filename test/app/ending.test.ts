import { describe, expect, test } from 'vitest';
import { fakePlatform, openGame } from '../support/fake-platform.js';
import { fifteenWith } from '../support/games.js';
import { dealt, klondikeAt } from '../support/sessions.js';
import { openScreen } from '../support/ui.js';

const outcomes = ({ store }) =>
  store.records
    .list()
    .matching({})
    .map(({ result }) => result.outcome);

describe('resign', () => {
  test('loses the game, stops its clock, and stays lost after a restart', async () => {
    const platform = fakePlatform();
    const first = await openGame('--deal 1', platform);
    await first.say('ah', 'resign');
    platform.time += 60_000;
    expect(await first.say('as')).toContain('This game is over');
    expect(first.store.session.match.elapsedMs).toBe(0);
    first.store.close();

    const second = await openGame('', platform);
    expect(second.store.session.match.history.isBlank).toBe(true);
    expect(outcomes(second)).toEqual(['lost']);
    expect(second.store.records.stats().games).toMatchObject([{ played: 1, won: 0 }]);
    expect(await second.say('resume 1')).toContain('Game 1 is over');
    expect(await second.say('back', 'as')).toContain('This game is over');
  });

  test('is taken back by undo, which counts as help', async () => {
    const game = await openGame('--deal 1');
    await game.say('ah', 'give up');
    expect(await game.say('undo', 'as')).toBe('Undid "resign".\nmove as');
    expect([outcomes(game), game.store.session.match.help]).toEqual([['playing'], ['undo']]);
  });

  test('offers the review first, on the screen', async () => {
    const screen = await openScreen('--deal 1 --no-animation', { keys: 'ah\rresign\r' });
    expect(screen.text()).toMatch(/You resigned[^]*Review this game[^]*Enter review/);
  });

  test('is refused in practice', async () => {
    const game = await openGame('--deal 1');
    expect(await game.say('ah', 'try 1', 'resign')).toContain('Practice cannot be lost');
    expect(outcomes(game)).toEqual(['playing']);
  });
});

describe('collect', () => {
  test('sends up what each card frees, from the table and the discard, as one step', () => {
    const player = klondikeAt({ table: ['<3H> AH', '<AS> 4H', '9D'], waste: '2H' });
    const before = player.layout;
    expect(player.say('collect').text.split('\n')).toEqual([
      'move ah',
      'move 2h to ah',
      'move 3h to 2h',
      'move 4h to 3h',
      'move as',
    ]);
    expect(player.refusal('collect')).toBe('No card can go to a suit pile right now.');
    expect(player.play('undo').layout).toEqual(before);
  });

  test('is one step after a restart too', async () => {
    const platform = fakePlatform();
    await (await openGame('--deal 1', platform)).say('collect');
    const again = await openGame('', platform);
    expect(await again.say('undo')).toContain('Undid "collect".');
    expect(again.store.session.match.history.line.size).toBe(0);
  });

  test('is told in one sentence, and has a key', async () =>
    expect((await openScreen('--deal 1 --no-animation', { keys: '^' })).text()).toMatch(
      /A♥.* to the suit piles/,
    ));

  test('needs suit piles', () =>
    expect(dealt(fifteenWith(), 1).refusal('collect')).toBe('This game has no suit piles.'));
});
