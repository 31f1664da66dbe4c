import { pysolShuffle } from '../../cards/deck.js';
import type { Game, GameKind } from '../../engine/game.js';
import { layoutInTiers, listInTiers } from '../shared/tiers-text.js';
import { pyramidCoach } from './coach/index.js';
import { explainLine } from './coach/reasons.js';
import { diagnose, FAULTS } from './faults.js';
import { pyramidGrader } from './levels.js';
import { display, printBoard } from './rules/board.js';
import { explain, inBrief } from './rules/explain.js';
import { LAYOUT_LABELS, readLayout, writeLayout } from './rules/layout.js';
import { defaultPlace, isStuck, makeMove, places } from './rules/moves.js';
import { labelRules, OPTIONS, type PyramidRules, readRules, writeRules } from './rules/options.js';
import { NAMED_PILES } from './rules/piles.js';
import { dealFrom, isWon, PYRAMID, type PyramidPosition } from './rules/position.js';
import { solve } from './solver/index.js';

export const pyramid: GameKind = {
  name: 'pyramid',
  title: 'Pyramid',
  summary: 'Clear the pyramid in pairs that add up to 13.',
  picture: ['   f', '  f f', ' f f f', 'f f f f'],
  options: OPTIONS,
  namedPiles: NAMED_PILES,
  layoutLabels: LAYOUT_LABELS,
  layoutShape: 'a "Talon:" line and seven rows, under its name',
  formats: [
    layoutInTiers('pyramid', PYRAMID, LAYOUT_LABELS, { needsGap: true }),
    listInTiers('pyramid', PYRAMID),
  ],
  faults: FAULTS,
  withRules: (choices) => createGame(readRules(choices)),
};

function createGame(rules: PyramidRules): Game<PyramidPosition> {
  const game: Game<PyramidPosition> = {
    kind: pyramid,
    rules: writeRules(rules),
    rulesLabel: labelRules(rules),
    scoreKind: 'points',
    hidesCards: true,
    puzzleDepths: { medium: 30, hard: 44 },

    deal: (dealNumber) => dealFrom(pysolShuffle(dealNumber), rules),
    readLayout: (layout) => readLayout(layout, rules),
    writeLayout,

    play: (position, move) => makeMove(position, move, rules),
    isWon: (position) => isWon(position, rules),
    isStuck: ({ position }) => isStuck(position, rules),
    places,
    defaultPlace,

    solve: (position, request) => solve(game, rules, position, request),
    coach: (pause) => pyramidCoach(game, rules, pause),
    grader: (pause) => pyramidGrader(game, rules, pause),
    explainLine: (position, moves) => explainLine(game, rules, position, moves),
    diagnose: (contrast) => diagnose(rules, contrast),

    display: (position) => display(position, rules),
    printBoard: (position) => printBoard(position, rules),
    explain: () => explain(rules),
    inBrief: () => inBrief(rules),
  };
  return game;
}
