import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openArchive } from '../../source/features/archive/archive.js';
import { legalMoves } from '../../source/engine/legal-moves.js';
import { writeMove } from '../../source/notation/move-text.js';
import { writeAction } from '../../source/match/action-text.js';
import { isUnderWay, positionOf } from '../../source/match/match.js';
import { allShelves } from '../../source/match/shelves.js';
import { fakePlatform, openGame, playing } from '../support/fake-platform.js';
import { ALL_GAMES } from '../support/sessions.js';
import { scaled } from '../support/solving.js';

test('an idle copy that quits leaves alone what another has played since', async () => {
  const idle = await openGame('--deal 5');
  await idle.say('d');
  await (await openGame('', idle.platform)).say('d', 'd', 'quit');
  await idle.say('quit');
  expect(playing(await openGame('', idle.platform))).toBe('klondike 5 +3');
});

test('undoing a new Fifteen game leaves alone the one that another copy has saved', async () => {
  const first = await openGame('--deal 5');
  await first.say('newgame fifteen 1');
  await (await openGame('fifteen --deal 6', first.platform)).say('1 14', 'quit');
  await first.say('undo');
  expect(playing(await openGame('fifteen', first.platform))).toBe('fifteen 6 +1');
});

test('a game off the screen is not saved over the moves that another copy has made in it', async () => {
  const first = await openGame('fifteen --deal 6');
  await first.say('1 14', 'newgame klondike 5', 'newgame fifteen 9');
  await (await openGame('fifteen', first.platform)).say('1 14', 'quit');
  const before = first.platform.disk.get('data/fifteen.json');
  await first.say('undo');
  expect([playing(first), first.platform.disk.get('data/fifteen.json')]).toEqual(['klondike 5 +0', before]);
});

test('two copies that play on from one game keep both lines, and say so', async () => {
  const first = await openGame('--deal 1');
  await first.say('d');
  await (await openGame('', first.platform)).say('d', 'd');
  expect(await first.say('ah')).toContain('Another copy has played Klondike deal 1, at move 3');
  await first.say('as', 'ac', 'back');
  expect([playing(first), first.store.session.replaced.length]).toEqual(['klondike 1 +3', 1]);
  expect(first.store.session.match.history.actions.map(writeAction)).toEqual(Array(3).fill('newcard'));
});

const kindOf = (match) => match.game.kind.name;
const nameOf = (match) =>
  `${match.id} ${match.history.actions.map(writeAction)} -${match.history.undone.size}`;

/** Every game that a player could get to from these files, by resuming and going back. */
async function reachable(disk) {
  const names = new Set();
  for (const kind of ['klondike', 'fifteen']) {
    const platform = { ...fakePlatform(new Map(disk)), newId: () => 'explorer' };
    const { store, say } = await openGame(`${kind} --no-winnable`, platform);
    for (let tries = 0; tries < 16; tries++) {
      names.add(nameOf(store.session.match));
      await say(kindOf(store.session.match) === kind ? 'back' : 'quit');
    }
    // The first "back" may have led to the other kind of game.
    const again = await openGame(`${kind} --no-winnable`, platform);
    for (let tries = 0; tries < 16; tries++, await again.say('back')) {
      names.add(nameOf(again.store.session.match));
    }
  }
  return names;
}

test('whatever several copies do, a game is forgotten only after its player has twice asked for another', async () => {
  const lines = [
    'move',
    'move',
    'move',
    'move',
    'undo',
    'redo',
    'newgame 2',
    'newgame fifteen 3',
    'newgame klondike 4',
    'save file',
    'load file',
    'back',
    'quit',
  ];
  const starts = ['', '', 'fifteen', '--deal 8', '--load file'];
  const step = fc.tuple(fc.nat(2), fc.constantFrom(...lines), fc.constantFrom(...starts), fc.nat());

  const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), async (steps) => {
    const platform = fakePlatform();
    await (await openGame('--deal 1', platform)).say('d', 'save file', 'quit');
    const copies = [];
    /** The games that must be reachable, and for each whether its player has left it for another. */
    const owed = new Map();
    const latest = (shelves, kind) => shelves.find(({ match }) => kindOf(match) === kind)?.match;

    for (const [index, line, flags, pick] of steps) {
      const copy = copies[index];
      const before = copy ? allShelves(copy.store.session) : openArchive(platform, ALL_GAMES).readShelves();
      if (!copy) copies[index] = await openGame(`${flags} --no-winnable`, platform);
      else if (line !== 'move') await copy.say(line);
      else {
        const { match } = copy.store.session;
        const moves = legalMoves(match.game, positionOf(match));
        if (moves.length > 0) await copy.say(writeMove(moves[pick % moves.length]));
      }
      const { match } = copies[index].store.session;
      const old = latest(before, kindOf(match));
      const isProgress =
        copy &&
        ['move', 'undo', 'redo'].includes(line) &&
        old?.id === match.id &&
        before.at(-1).match === old;
      if (old && nameOf(old) !== nameOf(match)) {
        if (isProgress) owed.delete(nameOf(old));
        else if (!old.history.isBlank) {
          for (const [name, game] of owed) {
            if (game.isLeft && game.kind === kindOf(match) && !(copy && line === 'back')) owed.delete(name);
          }
          if (owed.has(nameOf(old))) owed.get(nameOf(old)).isLeft = true;
        }
        if (isProgress && isUnderWay(match)) owed.set(nameOf(match), { kind: kindOf(match), isLeft: false });
      }
      if (copy && line === 'quit') copies[index] = undefined;
      if (pick % 4 !== 0) continue;
      const found = await reachable(platform.disk);
      expect([...owed.keys()].filter((name) => !found.has(name))).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 3, endOnFailure: true, numRuns: scaled(25) });
});
