import { mapResult } from '../../basics/result.js';
import { Card, SUITS } from '../../cards/card.js';
import { Deck } from '../../cards/deck.js';
import type { Game, GameKind } from '../../engine/game.js';
import { asChoices } from '../../engine/option.js';
import type { Position } from '../../engine/position.js';
import { writePileLine } from '../../notation/layout.js';
import { gradeByThirds } from '../../search/grading.js';
import { goesInCircles, moveOnTable } from '../shared/open-table.js';
import { diagnose, FAULTS } from './faults.js';
import { knownLevelEnds, plainSolver } from './levels.js';
import { display, printBoard } from './rules/board.js';
import { explain, inBrief } from './rules/explain.js';
import { LAYOUT, NO_LABELS, readLayout, rulesOfLayout } from './rules/layout.js';
import { type FifteenRules, labelRules, OPTIONS, readRules } from './rules/options.js';
import { arrange, dealFrom, isFinished } from './rules/piles.js';
import { defaultPlace, places } from './rules/places.js';
import { explainLine } from './rules/reasons.js';
import { solve } from './solver/index.js';

export const fifteen: GameKind = {
  name: 'fifteen',
  title: 'Fifteen Puzzle',
  summary: 'All cards face up: sort them into piles of one rank.',
  picture: ['f f f f f', 'f f f f f', 'f f f e e', 'f f f'],
  options: OPTIONS,
  layoutLabels: NO_LABELS,
  layoutShape: 'four cards at most in a pile',
  formats: [LAYOUT],
  faults: FAULTS,
  withRules: (choices) => createGame(readRules(choices)),
  rulesOfLayout,
};

function createGame(rules: FifteenRules): Game {
  const game: Game = {
    kind: fifteen,
    rules: asChoices(rules),
    rulesLabel: labelRules(rules),
    scoreKind: 'none',
    matchesRanks: true,
    lights: { meaning: 'same rank', cardsFor: (_, { rank }) => SUITS.map((suit) => Card.of(rank, suit)) },

    deal: (dealNumber) => arrange(dealFrom(new Deck(rules.ranks).shuffled(dealNumber)), rules),
    readLayout: (layout) => mapResult(readLayout(layout, rules), (piles) => arrange(piles, rules)),
    writeLayout: ({ piles }) => piles.map((pile) => writePileLine(pile.cards)),

    play: moveOnTable,
    isWon,
    isStuck: ({ position }) =>
      goesInCircles(position, ({ cards }) => `${cards.map(({ rank }) => rank)}`, isWon),
    places,
    defaultPlace,
    solve: (position, request) => solve(game, rules, position, request),
    grader: (pause) => gradeByThirds(plainSolver(game, rules), pause, knownLevelEnds(rules)),

    explainLine: (position, moves) => explainLine(game, position, moves),

    diagnose: (contrast) => diagnose(game, contrast),
    display: (position) => display(position, rules),
    progress: ({ piles }) => ({ finished: piles.filter(isFinished).length, total: rules.ranks }),
    printBoard,
    explain: () => explain(rules),
    inBrief: () => inBrief(rules),
  };
  return game;
}

const isWon = ({ piles }: Position): boolean => piles.every((pile) => pile.isEmpty || isFinished(pile));
