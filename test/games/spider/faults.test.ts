import { expect, test } from 'vitest';
import { parseCard } from '../../../source/cards/notation.js';
import { Knowledge } from '../../../source/engine/knowledge.js';
import { DRAW, transfer } from '../../../source/engine/move.js';
import { run, spiderAt } from '../../support/spider.js';

const KINGS = ['KS', 'KH', 'KD', 'KC', 'KD', 'KH'];

/** Moves are "9s 1 2", from pile to pile, or "d". */
const movesIn = (text) =>
  text
    .split(', ')
    .map((each) =>
      each === 'd' ? DRAW : transfer(parseCard(each.split(' ')[0]), each.split(' ')[2], each.split(' ')[1]),
    );

test.each([
  [
    ['<2C> 9S', 'TS', '5H', '3D'],
    'd',
    '9s 1 2',
    'dealt-too-soon',
    'The row covers every pile while a card can still be turned over in pile 1.',
  ],
  [
    ['4C 9S', 'TS', '5H', '3D'],
    'd',
    '9s 1 2, d',
    'dealt-too-soon',
    'The row covers every pile while 9S can still join 10S.',
  ],
  [
    ['4C AS', run('K', '2', 'S'), '5H', '3D'],
    'd',
    'as 1 2',
    'dealt-too-soon',
    'The row covers every pile while a run of spades can still be finished.',
  ],
  [
    ['4C 9S', 'TS', 'TH', '3D'],
    '9s 1 3',
    '9s 1 2',
    'mixed-suits',
    '9S goes on 10H, and mixed suits do not move together. It can join 10S instead.',
  ],
  [
    ['4C 9S', '9H 2D', 'TH', '3D'],
    '9s 1 3',
    '2d 2 4, 9h 2 3',
    'mixed-suits',
    '9S goes on 10H, and mixed suits do not move together. 9H can join 10H instead, after other moves.',
  ],
  [
    ['4C 9S', '<2C> 9S', 'TS', '3D'],
    '9s 1 3',
    '9s 2 3',
    'place-taken',
    '9S takes the place on 10S, which the other 9S needs.',
  ],
  [
    ['4C 9S', '<2C> 7D', ':', '3D'],
    '9s 1 3',
    '7d 2 3',
    'gap-spent',
    '9S takes the only gap, which 7D needs.',
  ],
  [
    ['4C 9S', '<2C> 2D', ':', '3D'],
    '9s 1 3',
    '2d 2 4',
    'gap-spent',
    '9S takes the only gap, and the better line spends none.',
  ],
  [
    ['4C 9S', '<2C> TH', 'JD', '3D'],
    '9s 1 2',
    '10h 2 3',
    'buried',
    '9S buries 10H, which has to move onto JD first.',
  ],
  [['4C 9S', 'TS', '5H', '3D'], '9s 1 2', 'd', undefined, undefined],
])('with %s, %s against %s is %s', (piles, move, better, fault, because) => {
  const { position, session } = spiderAt({ table: [...piles, ...KINGS], rows: 1 });
  const contrast = {
    start: Knowledge.of(position).position,
    move: movesIn(move)[0],
    better: movesIn(better),
  };
  const found = session.match.game.diagnose(contrast, () => {});
  expect([found?.fault.name, found?.because]).toEqual([fault, because]);
});
