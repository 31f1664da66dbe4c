import { diagnose } from './faults/index.js';
import { FAULTS } from './faults/kinds.js';
import { mapResult, type Result } from '../../basics/result.js';
import { Card } from '../../cards/card.js';
import { Deck } from '../../cards/deck.js';
import type { Played } from '../../engine/events.js';
import type { Game, GameKind } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { withAutoplay } from './rules/autoplay.js';
import { display, printBoard } from './rules/board.js';
import { klondikeCoach } from './coach/index.js';
import { dealFrom } from './rules/deal.js';
import { explain, inBrief } from './rules/explain.js';
import { finish } from './rules/finish.js';
import { FORMATS } from './formats/index.js';
import { LAYOUT_LABELS, readLayout, writeLayout } from './rules/layout.js';
import { grader } from './levels.js';
import { makeMove, mayDraw } from './rules/moves.js';
import { NUMBERINGS } from './formats/numberings.js';
import { NAMED_PILES } from './rules/piles.js';
import { defaultPlace, places } from './rules/places.js';
import { arrange, cardsOnSuitPiles, type KlondikePosition } from './rules/position.js';
import { explainLine } from './coach/reasons.js';
import { type KlondikeRules, labelRules, OPTIONS, readRules, writeRules } from './rules/options.js';
import { POINTS } from './rules/scoring.js';
import { solve } from './solve.js';
import { isStuck } from './rules/stuck.js';

export const klondike: GameKind = {
  name: 'klondike',
  title: 'Klondike',
  summary: 'The classic: build the four suits from ace to king.',
  picture: ['bf eeee', 'ffbbbbb', '  ffbbb', '    fff'],
  options: OPTIONS,
  layoutLabels: LAYOUT_LABELS,
  namedPiles: NAMED_PILES,
  layoutShape: 'a "Talon:" line and seven piles',
  formats: FORMATS,
  numberings: NUMBERINGS,
  faults: FAULTS,
  withRules: (choices) => createGame(readRules(choices)),
};

const SCORE_KINDS = { standard: 'points', vegas: 'money', none: 'none' } as const;

function createGame(rules: KlondikeRules): Game<KlondikePosition> {
  const { start } = POINTS[rules.scoring];
  const game: Game<KlondikePosition> = {
    kind: klondike,
    rules: writeRules(rules),
    rulesLabel: labelRules(rules),
    scoreKind: SCORE_KINDS[rules.scoring],
    hidesCards: true,
    puzzleDepths: { medium: 9, hard: 18 },

    deal: (dealNumber) => arrange(dealFrom(new Deck().shuffled(dealNumber)), start),
    readLayout: (layout) =>
      mapResult(readLayout(layout, rules), (arrangement) => arrange(arrangement, start)),
    writeLayout,

    play: (position, move) => play(position, move, rules),
    mayDraw: (position) => mayDraw(position, rules),
    isWon: (position) => cardsOnSuitPiles(position) === Card.all.length,
    isStuck: ({ position }) => isStuck(position, rules),
    places,
    defaultPlace,
    finish: (position) => finish(game, position),
    solve: (position, request) => solve(game, rules, position, request),

    coach: (pause) => klondikeCoach(game, rules, pause),
    grader: (pause) => grader(game, rules, pause),
    explainLine: (position, moves) => explainLine(game, rules, position, moves),

    diagnose: (contrast, pause) => diagnose(game, rules, contrast, pause),
    display: (position) => display(position, rules),
    printBoard: (position) => printBoard(position, rules),
    explain: () => explain(rules),
    inBrief: () => inBrief(rules),
  };
  return game;
}

function play(
  position: KlondikePosition,
  move: Move,
  rules: KlondikeRules,
): Result<Played<KlondikePosition>> {
  const result = makeMove(position, move, rules);
  return rules.autoplay ? mapResult(result, (played) => withAutoplay(position, move, played, rules)) : result;
}
