import { expect, test } from 'vitest';
import { COMMANDS } from '../../source/app/commands.js';
import { cardsToName } from '../../source/engine/unknown-cards.js';
import { discardOf } from '../../source/games/klondike/rules/position.js';
import { completions } from '../../source/language/line.js';
import { isWon, movesOf, positionOf, startOf } from '../../source/match/match.js';
import { cardQuestion } from '../../source/match/notices.js';
import { playFairly } from '../../source/search/fair-play.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { fakePlatform, openGame } from '../support/fake-platform.js';
import { klondikeWith } from '../support/games.js';

const question = ({ store }) => cardQuestion(store.session.match);

/** Answers every question from the real deal. */
async function answerFrom(mirror, real) {
  while (question(mirror)) {
    const { match } = mirror.store.session;
    const [{ card }] = cardsToName(match.game, positionOf(match));
    const everyCard = ({ piles }) => piles.flatMap(({ cards }) => cards);
    const answer = everyCard(real)[everyCard(startOf(match)).indexOf(card)];
    expect(await mirror.say(`is ${answer}`)).toContain(`Noted ${answer}`);
  }
}

async function openMirror(flags = '') {
  const mirror = await openGame(`--deal 1 ${flags}`);
  await mirror.say('newgame mirror');
  return mirror;
}

const SEVEN = 'qh 10s 5c 4c 3c qd as';

test.each([
  ['', 1],
  ['--draw 3 --autoplay', 2],
])('a mirror (%s) that follows the coach makes the moves of fair play', async (flags, number) => {
  const mirror = await openMirror(flags);
  const { game } = mirror.store.session.match;
  const start = game.deal(BigInt(number));

  do await answerFrom(mirror, start);
  while (!/no advice|is over/.test(await mirror.say('accept')));
  const fair = playFairly(game, start, coachFor(game));
  expect([movesOf(mirror.store.session.match), isWon(mirror.store.session.match)]).toEqual([
    fair.moves,
    fair.won,
  ]);
  expect(mirror.platform.disk.has('data/results.jsonl')).toBe(false);
});

test('it asks for the seven face-up cards, and for nothing else meanwhile', async () => {
  const mirror = await openMirror();
  expect(question(mirror)).toBe('Which card is on top of table pile 1?');
  expect(await mirror.say('d')).toContain('Say so first');
  await mirror.say('qh');
  expect(await mirror.say('is queen of hearts')).toBe(
    'That cannot be QH: it is already in table pile 1. If that was a slip, "correct qh to CARD" mends it.',
  );
  expect(completions('is q', mirror.store.session, COMMANDS)).toEqual(['qc', 'qd', 'qs']);
  await mirror.say('undo', SEVEN);
  expect(question(mirror)).toBeUndefined();
  expect(await mirror.say('is 2h')).toBe('No card is waiting for its name.');
});

test('three drawn cards take three names, and undo takes back a wrong one', async () => {
  const mirror = await openMirror('--draw 3');
  await mirror.say(SEVEN, 'd 5');
  const asked = [];
  for (const line of ['4h', '9c', 'undo', 'ac', '4d']) {
    asked.push(question(mirror).replace('Which card was drawn ', ''));
    await mirror.say(line);
  }
  expect(asked).toEqual(['first?', 'second?', 'last, and lies on top?', 'second?', 'last, and lies on top?']);
  expect(discardOf(positionOf(mirror.store.session.match)).cards.join(' ')).toBe('4H AC 4D');
});

test('the solver points to the coach, and the coach and the review work', async () => {
  const mirror = await openMirror();
  await mirror.say(SEVEN, 'as', 'js');
  for (const command of ['check', 'hint', 'rewind', 'solve']) {
    expect(await mirror.say(command)).toBe(
      'The solver needs every card, and some are unknown. Ask the "coach", who does not.',
    );
  }
  expect(await mirror.say('odds')).toMatch(/^Chance: \d+%$/);
  expect(await mirror.say('review')).toContain('Whether the game can still be won is unknown.');
});

test('it is resumed in mid-question, and restart keeps the names', async () => {
  const first = await openMirror();
  await first.say(SEVEN, 'as', 'quit');
  const second = await openGame('', first.platform);
  expect(question(second)).toBe('Which card is on top of table pile 7?');
  await second.say('js', 'restart', 'as');
  expect(question(second)).toBeUndefined();
});

test('the last unknown card is worked out, and then the solver can answer', async () => {
  const game = klondikeWith();
  const platform = fakePlatform(
    new Map([
      [
        'two',
        game
          .writeLayout(game.deal(1n))
          .join('\n')
          .replace(/<JS>|<JD>/g, '??'),
      ],
    ]),
  );
  const { say } = await openGame('--layout two', platform);
  expect(await say('as', 'js', 'check')).toMatch(/all are known\.\nCheck: winnable$/);
});
