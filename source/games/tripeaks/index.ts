import { mapResult, ok } from '../../basics/result.js';
import { pysolShuffle } from '../../cards/deck.js';
import type { Game, GameKind } from '../../engine/game.js';
import { route, transfer } from '../../engine/move.js';
import { asChoices } from '../../engine/option.js';
import { DISCARD } from '../../engine/pile.js';
import { gradeByPlayers } from '../../search/grading.js';
import { DECK_AND_DISCARD } from '../shared/deck.js';
import { layoutInTiers, listInTiers } from '../shared/tiers-text.js';
import { isCleared } from '../shared/tiers.js';
import { triPeaksCoach } from './coach/index.js';
import { explainLine } from './coach/reasons.js';
import { diagnose, FAULTS } from './faults.js';
import { DISPLAY, explain, figures, inBrief, printBoard } from './rules/board.js';
import { LAYOUT_LABELS, readLayout, writeLayout } from './rules/layout.js';
import { makeMove, playable } from './rules/moves.js';
import { labelRules, OPTIONS, readRules, type TriPeaksRules } from './rules/options.js';
import { PEAKS } from './rules/peaks.js';
import { dealFrom, deckOf, type TriPeaksPosition } from './rules/position.js';
import { solve } from './solver/index.js';

export const triPeaks: GameKind = {
  name: 'tripeaks',
  title: 'TriPeaks',
  summary: 'Clear three peaks, one rank up or down, in long streaks.',
  picture: [' b  b  b', 'bbbbbbbbb', 'fffffffff', '   b f'],
  options: OPTIONS,
  namedPiles: DECK_AND_DISCARD,
  layoutLabels: LAYOUT_LABELS,
  layoutShape: 'a "Talon:" line and four rows',
  formats: [layoutInTiers('tripeaks', PEAKS, LAYOUT_LABELS), listInTiers('tripeaks', PEAKS)],
  faults: FAULTS,
  withRules: (choices) => createGame(readRules(choices)),
};

function createGame(rules: TriPeaksRules): Game<TriPeaksPosition> {
  const game: Game<TriPeaksPosition> = {
    kind: triPeaks,
    rules: asChoices(rules),
    rulesLabel: labelRules(rules),
    scoreKind: 'points',
    hidesCards: true,
    puzzleDepths: { medium: 17, hard: 22 },

    deal: (dealNumber) => dealFrom(pysolShuffle(dealNumber), rules),
    readLayout: (layout) => readLayout(layout, rules),
    writeLayout,

    play: makeMove,
    isWon: isCleared,
    isStuck: ({ position }) => deckOf(position).isEmpty && playable(position).length === 0,
    places: (position, card) => mapResult(route(position, transfer(card, DISCARD)), () => [DISCARD]),
    defaultPlace: () => ok(DISCARD),

    solve: (position, request) => solve(game, rules, position, request),
    coach: (pause) => triPeaksCoach(game, rules, pause),
    grader: (pause) => gradeByPlayers(game, pause),
    explainLine: (position, moves) => explainLine(game, rules, position, moves),
    diagnose: (contrast) => diagnose(game, contrast),

    display: () => DISPLAY,
    figures,
    printBoard,
    explain: () => explain(rules),
    inBrief: () => inBrief(rules),
  };
  return game;
}
