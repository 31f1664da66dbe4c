import { expect, test } from 'vitest';
import { unwrap } from '../../source/basics/result.js';
import { Knowledge } from '../../source/engine/knowledge.js';
import { isSameMove } from '../../source/engine/move.js';
import { atMostPositions } from '../../source/engine/solution.js';
import { teach } from '../../source/features/advice/lesson.js';
import { stepsFrom } from '../../source/features/advice/steps.js';
import { costIn } from '../../source/games/klondike/faults/cost.js';
import { sentenceFor } from '../../source/games/klondike/faults/wording.js';
import { readRules } from '../../source/games/klondike/rules/options.js';
import { knowledgeOf, newMatch, numberedDeal, perform, positionAfter } from '../../source/match/match.js';
import { readMove, writeMove } from '../../source/notation/move-text.js';
import { hastyCoach } from '../support/coaching.js';
import { klondikeLayout } from '../support/sessions.js';
import { fifteenWith, freecellWith, klondikeWith, positionOf } from '../support/games.js';
import { checkCause, KINDS_OF_SENTENCE } from '../support/lesson-claims.js';

const pause = () => {};
const MOVES_TRIED = 20;

/** Each position along the solver's win of a deal, and each move there that leaves the win. */
function* contrasts(game, number) {
  const unplayed = numberedDeal(game, BigInt(number));
  const { moves } = game.solve(unplayed.start, { ...atMostPositions(2000), shorten: false });
  const match = perform(newMatch('', unplayed), { name: 'run', moves }).value;
  for (const [index, own] of moves.slice(0, 90).entries()) {
    const [start, deal] = [knowledgeOf(match, index).position, positionAfter(match, index)];
    const better = moves.slice(index, index + MOVES_TRIED);
    for (const { move } of stepsFrom(game, start)) {
      if (!isSameMove(move, own)) yield { start, deal, move, better };
    }
  }
}

function diagnosed(game, { deal, ...contrast }) {
  if (!game.hidesCards) return game.diagnose(contrast, pause);
  // This is what each sampled deal does, here with the true one.
  const cost = costIn(game, readRules(game.rules), contrast, deal);
  return (
    cost && {
      fault: cost.fault,
      because: sentenceFor(contrast.start, readRules(game.rules), contrast.move, cost),
    }
  );
}

const SAMPLES = [
  [freecellWith({}), [1, 2]],
  [freecellWith({ autoplay: 'on', cells: '3' }), [3]],
  [fifteenWith({ ranks: '7' }), [1, 2]],
  [fifteenWith({ ranks: '7', piles: 'queue' }), [3]],
  [klondikeWith({}), [1, 6]],
  [klondikeWith({ draw: '3' }), [2, 3, 4]],
  [klondikeWith({ draw: '3', passes: '3' }), [3]],
  [klondikeWith({ draw: '3', passes: '3', autoplay: 'on' }), [1]],
  [klondikeWith({ passes: '2' }), [11]],
];

test('every kind of sentence about a fault is true of the engine and of what had been seen', () => {
  const checks = SAMPLES.flatMap(([game, numbers]) =>
    numbers.flatMap((number) =>
      [...contrasts(game, number)].flatMap((contrast) => {
        const found = diagnosed(game, contrast);
        if (found) expect(game.kind.faults).toContain(found.fault);
        return found ? checkCause(game, contrast, found.because) : [];
      }),
    ),
  );
  expect(checks.filter(({ isTrue }) => !isTrue).map(({ sentence }) => sentence)).toEqual([]);
  expect(KINDS_OF_SENTENCE.filter((kind) => !checks.some((check) => check.kind === kind))).toEqual([]);
});

test('what follows a move ends where a card shows, since the rest would depend on that card', () => {
  const game = klondikeWith();
  const table = ['<2D> QS', 'KH', '<3D> <4D> QC', '5H', '6S'];
  const knowledge = Knowledge.of(positionOf(game, klondikeLayout({ table, bury: true })));
  const [move, ...plan] = ['move qs to 2', 'move 5h to 5', 'move qc to 2'].map((text) =>
    unwrap(readMove(text)),
  );
  const advice = { moves: plan.slice(0, 1), plan, isWin: false, reason: '', chance: 0.5 };
  const { sequel } = teach({ game, coach: hastyCoach(game), knowledge, pause }, move, advice);
  expect(sequel.map(writeMove)).toEqual(['move qs to 2']);
});
