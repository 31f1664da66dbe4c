import { expect, test } from 'vitest';
import { playFairly } from '../../source/search/fair-play.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { fakePlatform, openStore } from '../support/fake-platform.js';
import { solve } from '../support/solving.js';

test('a thread that is stuck on a slow deal does not hold up the others, and is stopped', async () => {
  const platform = fakePlatform();
  let isStopped = false;
  const stuck = { run: () => new Promise(() => undefined), stop: () => (isStopped = true) };
  // The first is the adviser's.
  const threads = [platform.thread, stuck];
  platform.startSolver = () => threads.shift() ?? platform.thread;
  const { match } = (await openStore('freecell --level easy', platform)).session;
  expect([match.level, isStopped]).toEqual(['easy', true]);
});

test('a hard deal of Pyramid can be won, but not by the coach', async () => {
  // They are rare, so the search starts near one, on one thread.
  let number = 534n;
  const platform = { ...fakePlatform(), cores: 1, randomDealNumber: () => ++number };
  const { game, start, level } = (await openStore('pyramid --level hard', platform)).session.match;
  const isWon = playFairly(game, start, coachFor(game)).won;
  expect([level, solve(game, start).verdict, isWon]).toEqual(['hard', 'winnable', false]);
});
