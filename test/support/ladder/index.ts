import { allowed, collect, mapResult, ok, refuse } from '../../../source/basics/result.js';
import { Stack } from '../../../source/basics/stack.js';
import { Card } from '../../../source/cards/card.js';
import { cardsOfLine, writePileLine } from '../../../source/engine/layout.js';
import { legalMoves } from '../../../source/engine/legal-moves.js';
import { follow, route } from '../../../source/engine/move.js';
import { chosen, oneOf } from '../../../source/engine/option.js';
import { StackPile } from '../../../source/engine/stack-pile.js';

/* The Towers of Hanoi in cards: a whole third game, and a template for a new one. */

class Rung extends StackPile {
  constructor(address, stack) {
    super(stack);
    this.address = address;
    this.name = `rung ${address}`;
  }

  mayLand(card) {
    return !this.top || this.top.rank > card.rank ? allowed : this.refuseLanding(card, 'it is higher');
  }

  holding(stack) {
    return new Rung(this.address, stack);
  }
}

const height = oneOf('height', 'cards to carry across', ['3', '2']);
const arrange = (piles) => ({
  piles: piles.map((cards, index) => new Rung(String(index + 1), new Stack().pushAll(cards))),
  score: 0,
});

function solve(game, start) {
  const routes = new Map([[game.writeLayout(start).join(), [start, []]]]);
  for (const [position, moves] of routes.values()) {
    if (game.isWon(position)) {
      return { verdict: 'winnable', moves, shortest: true, positions: routes.size, ms: 0 };
    }
    for (const move of legalMoves(game, position)) {
      const next = game.play(position, move).value.position;
      const key = game.writeLayout(next).join();
      if (!routes.has(key)) routes.set(key, [next, [...moves, move]]);
    }
  }
}

export const ladder = {
  name: 'ladder',
  title: 'Ladder',
  summary: 'Carry the cards to the third rung.',
  options: [height],
  layoutLabels: new Map([['ladder', 'Ladder']]),
  withRules(choices) {
    const count = Number(chosen(choices, height));
    const game = {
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
      isWon: ({ piles }) => piles[2].cards.length === count,
      isStuck: () => false,
      bestPlace: () => ok('3'),
      defaultPlace: () => undefined,
      solve: (position) => solve(game, position),
      display: ({ piles }) => piles.map((_, column) => ({ row: 0, column, depth: count })),
      printBoard: ({ piles }) => piles.map((pile) => `Rung ${pile.address}: ${pile.cards.join(' ')}`),
      explain: () => ['A card goes on a higher one.'],
    };
    return game;
  },
};
