import {
  allowed,
  collect,
  mapResult,
  ok,
  refuse,
  type Result,
  unwrap,
} from '../../../source/basics/result.js';
import { Stack } from '../../../source/basics/stack.js';
import { counted } from '../../../source/basics/text.js';
import { Card } from '../../../source/cards/card.js';
import type { Game, GameKind } from '../../../source/engine/game.js';
import { legalMoves } from '../../../source/engine/legal-moves.js';
import { follow, type Move, route } from '../../../source/engine/move.js';
import { chosen, oneOf } from '../../../source/engine/option.js';
import type { Position } from '../../../source/engine/position.js';
import type { Solution, SolveRequest } from '../../../source/engine/solution.js';
import { StackPile } from '../../../source/engine/stack-pile.js';
import { labelsUsed, layoutAt } from '../../../source/notation/layout-extent.js';
import { labelsFrom, parseLayout } from '../../../source/notation/layout-text.js';
import { cardsOfLine, writePileLine } from '../../../source/notation/layout.js';
import { Budget } from '../../../source/search/budget.js';
import { provenWin, withoutWin } from '../../../source/search/outcome.js';

/* The Towers of Hanoi in cards: a whole game, and a template for a new one. */

class Rung extends StackPile {
  readonly address = String(this.number);
  readonly name = `rung ${this.number}`;

  mayLand(card: Card): Result<undefined> {
    return !this.top || this.top.rank > card.rank ? allowed : this.refuseLanding(card, 'it is higher');
  }
}

const height = oneOf('height', 'cards to carry across', ['3', '2']);

const arrange = (piles: ReadonlyArray<readonly Card[]>): Position => ({
  piles: piles.map((cards, index) => new Rung(new Stack<Card>().pushAll(cards), index + 1)),
  score: 0,
});

function solve(game: Game, start: Position, request: SolveRequest): Solution {
  const budget = new Budget(request);
  const routes = new Map<string, [Position, Move[]]>([[game.writeLayout(start).join(), [start, []]]]);
  for (const [position, moves] of routes.values()) {
    if (game.isWon(position)) return provenWin(game, start, { ...budget.work, moves, shortest: true });
    if (!budget.spend()) break;
    for (const move of legalMoves(game, position)) {
      const next = unwrap(game.play(position, move)).position;
      const key = game.writeLayout(next).join();
      if (!routes.has(key)) routes.set(key, [next, [...moves, move]]);
    }
  }
  return withoutWin(budget);
}

const LABELS = labelsFrom({ Ladder: ['ladder'] });

export const ladder: GameKind = {
  name: 'ladder',
  title: 'Ladder',
  summary: 'Carry the cards to the third rung.',
  options: [height],
  layoutLabels: LABELS,
  formats: [
    {
      toldBy: 'piles',
      extent(lines, first) {
        const own = layoutAt(lines, first, LABELS, 3);
        return labelsUsed(own, LABELS).length > 0 ? own.length : 0;
      },
      read: (lines) => parseLayout(lines, LABELS),
    },
  ],
  withRules(choices) {
    const count = Number(chosen(choices, height));
    const game: Game = {
      kind: ladder,
      rules: { height: String(count) },
      rulesLabel: [`${count} high`],
      scoreKind: 'none',
      deal: () => arrange([[3, 2, 1].slice(-count).map((rank) => Card.of(rank, 'S')), [], []]),
      readLayout: ({ piles }) =>
        mapResult(collect(piles, cardsOfLine), (lines) =>
          arrange(lines.map((line) => line.map(({ card }) => card))),
        ),
      writeLayout: ({ piles }) => ['Ladder:', ...piles.map((pile) => writePileLine(pile.cards))],
      play: (position, move) =>
        move.kind === 'draw'
          ? refuse('No deck.')
          : mapResult(route(position, move), (way) => follow(position, way)),
      isWon: ({ piles }) => piles[2]?.cards.length === count,
      isStuck: () => false,
      places: () => ok(['3']),
      defaultPlace: () => undefined,
      solve: (position, request) => solve(game, position, request),
      explainLine: (_, moves) => `It is the first of ${counted(moves.length, 'move')} that win.`,
      display: ({ piles }) => piles.map((_, column) => ({ row: 0, column, depth: count })),
      printBoard: ({ piles }) => piles.map((pile) => `Rung ${pile.address}: ${pile.cards.join(' ')}`),
      explain: () => ['A card goes on a higher one.'],
      inBrief: () => [
        'Carry the cards to the third rung.',
        'Move one at a time.',
        'A card goes on a higher one.',
      ],
    };
    return game;
  },
};
