import type { Game, GameKind } from '../../engine/game.js';
import { asChoices } from '../../engine/option.js';
import { SPIDER_LAYOUT } from './formats/layout.js';
import { explainLine, spiderCoach } from './coach/index.js';
import { diagnose, FAULTS } from './faults.js';
import { spiderGrader } from './levels.js';
import { solveSpider } from './solver/index.js';
import { display, printBoard } from './rules/board.js';
import { dealSpider } from './rules/deal.js';
import { explain, inBrief } from './rules/explain.js';
import { LAYOUT_LABELS, readLayout, rulesOfLayout, writeLayout } from './rules/layout.js';
import { makeMove } from './rules/moves.js';
import { labelRules, OPTIONS, readRules, type SpiderRules } from './rules/options.js';
import { NAMED_PILES } from './rules/piles.js';
import { defaultPlace, places } from './rules/places.js';
import { finishedSuits, RUN_COUNT, type SpiderPosition } from './rules/position.js';
import { isStuck } from './rules/stuck.js';

export const spider: GameKind = {
  name: 'spider',
  title: 'Spider',
  summary: 'Two decks in ten piles: make eight runs from king to ace.',
  picture: ['b eeeeeeee', 'bbbbbbbbbb', 'bbbbffffff', 'ffff'],
  options: OPTIONS,
  layoutLabels: LAYOUT_LABELS,
  namedPiles: NAMED_PILES,
  layoutShape: 'a "Talon:" line and ten piles',
  formats: [SPIDER_LAYOUT],
  withRules: (choices) => createGame(readRules(choices)),
  rulesOfLayout,
  faults: FAULTS,
};

function createGame(rules: SpiderRules): Game<SpiderPosition> {
  const game: Game<SpiderPosition> = {
    kind: spider,
    rules: asChoices(rules),
    rulesLabel: labelRules(rules),
    scoreKind: 'points',
    hidesCards: true,
    puzzleDepths: { medium: 2, hard: 3 },
    solverOnlyFindsWins: true,
    dealsRows: true,

    deal: (dealNumber) => dealSpider(dealNumber, rules),
    readLayout: (layout) => readLayout(layout, rules),
    writeLayout,

    play: (position, move) => makeMove(position, move, rules),
    isWon: (position) => finishedSuits(position).length === RUN_COUNT,
    isStuck: ({ position }) => isStuck(position, rules),
    places,
    defaultPlace,
    solve: (position, request) => solveSpider(game, rules, position, request),
    coach: (pause) => spiderCoach(game, rules, pause),
    grader: (pause) => spiderGrader(game, rules, pause),
    explainLine: (position, moves) => explainLine(game, position, moves),
    diagnose: (contrast) => diagnose(game, contrast),

    display: (position) => display(position, rules),
    progress: (position) => ({ finished: finishedSuits(position).length, total: RUN_COUNT }),
    printBoard,
    explain: () => explain(rules),
    inBrief: () => inBrief(rules),
  };
  return game;
}
