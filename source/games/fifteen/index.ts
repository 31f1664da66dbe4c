import { mapResult, refuse, type Result, unwrap } from '../../basics/result.js';
import { Card, SUITS } from '../../cards/card.js';
import { Deck } from '../../cards/deck.js';
import type { Played } from '../../engine/events.js';
import type { Game, GameKind } from '../../engine/game.js';
import { Knowledge } from '../../engine/knowledge.js';
import { writePileLine } from '../../notation/layout.js';
import { legalTransfers } from '../../engine/legal-moves.js';
import { follow, type Move, route } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { isDeadEnd } from '../../search/dead-end.js';
import { display, printBoard } from './rules/board.js';
import { arrange, dealFrom } from './rules/deal.js';
import { explain, inBrief } from './rules/explain.js';
import { LAYOUT, NO_LABELS, readLayout, rulesOfLayout } from './rules/layout.js';
import { isFinished } from './rules/piles.js';
import { defaultPlace, places } from './rules/places.js';
import { explainLine } from './rules/reasons.js';
import { type FifteenRules, labelRules, OPTIONS, readRules, writeRules } from './rules/options.js';
import { solve } from './solver/index.js';

export const fifteen: GameKind = {
  name: 'fifteen',
  title: 'Fifteen Puzzle',
  summary: 'All cards face up: sort them into piles of one rank.',
  options: OPTIONS,
  layoutLabels: NO_LABELS,
  formats: [LAYOUT],
  withRules: (choices) => createGame(readRules(choices)),
  rulesOfLayout,
};

/** A player can see for themselves that so few positions go in circles. */
const LARGEST_DEAD_END = 12;

function createGame(rules: FifteenRules): Game {
  const game: Game = {
    kind: fifteen,
    rules: writeRules(rules),
    rulesLabel: labelRules(rules),
    scoreKind: 'none',
    matchesRanks: true,
    lights: { meaning: 'same rank', cardsFor: (_, { rank }) => SUITS.map((suit) => Card.of(rank, suit)) },

    deal: (dealNumber) => arrange(dealFrom(new Deck(rules.ranks).shuffled(dealNumber)), rules),
    readLayout: (layout) => mapResult(readLayout(layout, rules), (piles) => arrange(piles, rules)),
    writeLayout: ({ piles }) => piles.map((pile) => writePileLine(pile.cards)),

    play,
    isWon,
    isStuck,
    places,
    defaultPlace,
    solve: (position, request) => solve(game, rules, position, request),

    explainLine: (position, moves) => explainLine(game, position, moves),

    display: (position) => display(position, rules),
    progress: ({ piles }) => ({ finished: piles.filter(isFinished).length, total: rules.ranks }),
    printBoard,
    explain: () => explain(rules),
    inBrief: () => inBrief(rules),
  };
  return game;
}

function play(position: Position, move: Move): Result<Played> {
  if (move.kind === 'draw') return refuse('There is no deck to draw from: every card is on the table.');
  return mapResult(route(position, move), (agreed) => follow(position, agreed));
}

const isWon = ({ piles }: Position): boolean => piles.every((pile) => pile.isEmpty || isFinished(pile));

function isStuck({ position: start }: Knowledge): boolean {
  return isDeadEnd(start, {
    next: (position) => legalTransfers(position).map((move) => unwrap(play(position, move)).position),
    key: ({ piles }) =>
      piles
        .map((pile) => pile.cards.map((card) => card.rank).join())
        .sort()
        .join(' '),
    isProgress: isWon,
    limit: LARGEST_DEAD_END,
  });
}
