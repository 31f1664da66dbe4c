import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { microsoftDice, shuffled } from '../../source/basics/random.js';
import { inWords } from '../../source/basics/text.js';
import { Card } from '../../source/cards/card.js';
import { cardWord } from '../../source/cards/notation.js';
import { legalMoves } from '../../source/engine/legal-moves.js';
import { LEVELS } from '../../source/engine/level.js';
import { Reviewer } from '../../source/features/review/reviewer.js';
import { restore } from '../../source/library.js';
import { writeSavedGame } from '../../source/match/saved-game.js';
import { winsNaively } from '../../source/games/klondike/levels.js';
import { discardOf } from '../../source/games/klondike/rules/position.js';
import { writeLayoutFile } from '../../source/notation/files/export.js';
import { writeMove } from '../../source/notation/move-text.js';
import { writeRulesText } from '../../source/notation/rules-text.js';
import { playFairly } from '../../source/search/fair-play.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { positionOf } from '../../source/match/match.js';
import { COACHED_RULES } from '../support/coaching.js';
import { fakePlatform, openGame, playing } from '../support/fake-platform.js';
import { klondikeWith } from '../support/games.js';
import { scaled, solve } from '../support/solving.js';

const flagsOf = (rules) => writeRulesText(klondikeWith(rules));
const movesMade = ({ store }) => store.session.match.history.line.size;

test('shuffling the unseen cards at any moment changes neither move, reason nor chance', async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...COACHED_RULES),
    fc.integer({ min: 1, max: 1e6 }),
    fc.nat(70),
    fc.nat(3),
    async (rules, seed, length, undone) => {
      const roll = microsoftDice(seed);
      const real = await openGame(`${flagsOf(rules)} --deal ${seed}`);
      const { game, start } = real.store.session.match;
      for (let count = 0; count < length; count++) {
        const moves = legalMoves(game, positionOf(real.store.session.match));
        if (moves.length > 0) await real.say(writeMove(moves[roll(moves.length)]));
      }
      await real.say(...Array(undone).fill('undo'));
      const { match } = real.store.session;
      const line = match.history.line.bottomToTop();
      const seen = new Set(
        [start, ...line.map(({ position }) => position)].flatMap(({ piles }) =>
          piles.flatMap((pile) => pile.faceUp),
        ),
      );
      const unseen = shuffled(
        Card.all.filter((card) => !seen.has(card)),
        roll,
      );
      const piles = start.piles.map((pile) =>
        pile.replacing((card) => (seen.has(card) ? card : unseen.pop())),
      );
      const platform = fakePlatform(new Map([['other', writeLayoutFile(game, { ...start, piles })]]));
      const other = await openGame('--layout other', platform);
      await other.say(...line.map(({ move }) => writeMove(move)));

      const advice = await real.say('coach');
      expect(advice).toMatch(/^Coach: .*\nWhy: .*\.\nChance: \d+%$/);
      // Asking under other rules in between leaves the coach nothing to remember.
      await (await openGame('fifteen --ranks 2 --deal 1')).say('coach');
      expect(await other.say('coach')).toBe(advice);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: scaled(24), endOnFailure: true });
});

test('the thread is never sent a card that the player has not seen', async () => {
  const { say, platform } = await openGame('--deal 1');
  const run = vi.spyOn(platform.thread, 'run');
  await say('d', 'd', 'undo', 'coach', 'why d');
  const named = run.mock.calls.map(([, { snapshot }]) =>
    snapshot.layout
      .join(' ')
      .match(/\b[2-9ATJQK][CDHS]\b/g)
      .join(' '),
  );
  expect(named).toEqual(Array(2).fill('4H QH TS 5C 4C 3C AH AS'));
});

test('a run of draws is one piece of advice, and one step of undo', async () => {
  const game = await openGame('--deal 37 --draw 3');
  let advice = '';
  while (!/Draw \w+ times/.test((advice = await game.say('coach')))) await game.say('accept');
  const before = movesMade(game);
  const draws = (await game.say('!')).split('\n');
  expect([draws.length > 2, new Set(draws), movesMade(game)]).toEqual([
    true,
    new Set(['newcard']),
    before + draws.length,
  ]);
  expect(advice).toContain(
    `Draw ${inWords(draws.length)} times, to ${discardOf(positionOf(game.store.session.match)).top}`,
  );
  expect([await game.say('undo'), movesMade(game)]).toEqual([`Undid ${draws.length} draws.`, before]);
  expect(
    (await openGame('', game.platform)).store.session.match.history.undone.top.action.moves,
  ).toHaveLength(draws.length);
});

test('! asks the coach, or the solver if hints are set to peek; again, it plays', async () => {
  const game = await openGame('--deal 1');
  expect(await game.say('!')).toMatch(/^Coach: move a/);
  expect(await game.say('!', 'set hints peek', '!')).toMatch(/^move a[hs]\n.*\nHint: .*\nWhy: /);
  expect([movesMade(game), game.store.session.match.help]).toEqual([1, ['coach', 'peek']]);
});

test('odds and why give chances, and play nothing', async () => {
  const game = await openGame('fifteen --deal 1');
  await game.say('1 14');
  expect(await game.say('odds')).toBe('Chance: 100%');
  expect(await game.say('why 5 15')).toMatch(
    /^Chance: 0% after move qs, against 100% after the coach's move /,
  );
  expect([await game.say('why 1 2'), movesMade(game)]).toEqual([expect.stringContaining("can't go on"), 1]);
  expect(await game.say('5 15', 'coach')).toContain(
    'Coach: none\nWhy: No win is left from here.\nChance: 0%',
  );
});

test('advice that was thought out for one position is not given for the next', async () => {
  const game = await openGame('--deal 1', fakePlatform(), false);
  game.store.listener.isLive = true;
  game.store.thinkAhead();
  await vi.waitFor(() => expect(game.store.advice).toBeDefined());
  const [first] = game.store.advice.moves;
  await game.say(writeMove(first));
  expect(game.store.advice).toBeUndefined();
  expect(await game.say('coach')).not.toContain(`move ${cardWord(first.card)}`);
});

describe('levels', () => {
  test.each([
    ['easy', true, true],
    ['medium', true, false],
    ['hard', false, false],
  ])('a Klondike deal that is %s', async (level, coachWins, naiveWins) => {
    const { match } = (await openGame(`--level ${level}`)).store.session;
    const { game, start } = match;
    expect([match.level, solve(game, start).verdict]).toEqual([level, 'winnable']);
    expect([playFairly(game, start, coachFor(game)).won, winsNaively(game, start)]).toEqual([
      coachWins,
      naiveWins,
    ]);
  });

  test('with nothing hidden, harder deals have longer wins', async () => {
    const lengths = [];
    for (const level of LEVELS) {
      const { game, start } = (await openGame(`fifteen --ranks 7 --level ${level}`)).store.session.match;
      lengths.push(solve(game, start, { shorten: true }).moves.length);
    }
    expect([lengths.toSorted((a, b) => a - b), lengths[0] < lengths[2]]).toEqual([lengths, true]);
  });

  test('a numbered deal has no level, and a level flag resumes only a game of that level', async () => {
    const first = await openGame('--level easy --deal 7');
    await first.say('d');
    const second = await openGame('--level easy', first.platform);
    await second.say('d');
    const third = await openGame('--level easy', first.platform);
    expect([first, second, third].map(({ store }) => store.session.match.level)).toEqual([
      undefined,
      'easy',
      'easy',
    ]);
    expect(playing(third)).toBe(playing(second));
  });
});

describe('a chance that can be believed', () => {
  const chanceIn = (text) => Number(/Chance: (\d+)%/.exec(text)[1]);

  test('is higher in a deal that was handed out as winnable, for all who give it, and after a restart', async () => {
    const random = await openGame('--scoring vegas');
    const { deal, history } = random.store.session.match;
    const numbered = await openGame(`--scoring vegas --deal ${deal}`);
    const chance = chanceIn(await random.say('odds'));
    expect([history.isBlank, chance > chanceIn(await numbered.say('odds'))]).toEqual([true, true]);

    const [, move] = /Coach: (.*)/.exec(await random.say('coach'));
    const told = [chanceIn(await random.say('coach')), chanceIn(await random.say(`why ${move}`))];
    const saved = writeSavedGame({ match: random.store.session.match, replaced: [], savedAt: 0 });
    await random.say(move);
    const review = await new Reviewer(random.platform, undefined).open(random.store.session.match).value;
    const figures = [restore(saved).value.coach().chance, review.judgements[0].chance];
    expect([...told, ...figures.map((each) => Math.round(100 * each))]).toEqual(Array(4).fill(chance));
    expect(await (await openGame('', random.platform)).say('odds')).toContain(await random.say('odds'));
  });

  test('why says when two moves are level, and why the coach prefers its own', async () => {
    const game = await openGame('--deal 1');
    const [, own] = /Coach: move (a.)/.exec(await game.say('coach'));
    expect(await game.say(`why ${own === 'ah' ? 'as' : 'ah'}`)).toMatch(
      /^Chance: (\d+%) after .*, against \1 after the coach's .*\nThe two are level\.\nBecause: No fault stands out\. The coach prefers move a.\. A. is safe/,
    );
  });

  test('the coach says once why it looks through the deck, and why it passes a card', async () => {
    const game = await openGame('--deal 13');
    const reasons = [];
    while (reasons.length < 40) reasons.push(await game.say('coach', 'accept'));
    expect(reasons.filter((text) => text.includes('Knowing what it holds'))).toHaveLength(1);
    expect(reasons.some((text) => /Pass \w+: /.test(text))).toBe(true);
  });
});
