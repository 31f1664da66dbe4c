import { unwrap } from '../../../basics/result.js';
import { type Card, SUITS } from '../../../cards/card.js';
import type { Game } from '../../../engine/game.js';
import { DRAW, type Move } from '../../../engine/move.js';
import type { Position } from '../../../engine/position.js';
import type { SpiderRules } from '../rules/options.js';
import { deckOf, moveBetween, type SpiderPosition, tablePilesOf } from '../rules/position.js';
import {
  type Code,
  countOf,
  DEAL,
  sourceOf,
  type Step,
  SUIT_STEP,
  type Table,
  targetOf,
  UNSEEN,
} from './table.js';

const codeOf = (card: Card): Code =>
  card.isKnown ? SUITS.indexOf(card.suit) * SUIT_STEP + card.rank : UNSEEN;

export const tableOf = (position: Position, { relaxed }: SpiderRules): Table => ({
  piles: tablePilesOf(position).map(({ cards, faceDown }) => ({ cards: cards.map(codeOf), faceDown })),
  deck: deckOf(position).cards.map(codeOf).reverse(),
  isRelaxed: relaxed,
});

export const moveOf = (position: Position, step: Step): Move =>
  step === DEAL ? DRAW : moveBetween(position, sourceOf(step), targetOf(step), countOf(step));

export function writeOut(game: Game<SpiderPosition>, start: SpiderPosition, steps: readonly Step[]): Move[] {
  let position = start;
  return steps.map((step) => {
    const move = moveOf(position, step);
    position = unwrap(game.play(position, move)).position;
    return move;
  });
}
