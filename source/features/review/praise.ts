import { isSameMove, type Move } from '../../engine/move.js';
import { SUIT_PILES } from '../../engine/pile.js';
import { positionKey } from '../../match/position-key.js';
import { type Coached, planAfter } from '../advice/lesson.js';
import { appealOf, moveBack, stepOf, stepsFrom } from '../advice/steps.js';
import { markFor } from './review.js';

/**
 * A move earns praise if it is a decision, every other is a mistake or only puts it off, and one of those mistakes
 * looks better, or two as good. This gives the one that looks best. A card that goes up is too obvious to praise.
 */
export function temptationAgainst(coached: Coached, move: Move): Move | undefined {
  const { game, coach, knowledge } = coached;
  const own = stepOf(game, knowledge.position, move);
  if (move.kind === 'draw' || move.to === SUIT_PILES || moveBack(game, own)) return undefined;
  const ownKey = positionKey(game, own.position);
  const others = stepsFrom(game, knowledge.position)
    .filter((step) => !moveBack(game, step) && positionKey(game, step.position) !== ownKey)
    .sort((a, b) => appealOf(b) - appealOf(a));
  const [first, second] = others;
  const isTempting =
    first && (appealOf(first) > appealOf(own) || (second && appealOf(second) === appealOf(own)));

  const isMistake = (other: Move): boolean =>
    ['mistake', 'blunder'].includes(markFor(coach.compare(knowledge, other)) ?? '');
  const putsItOff = (other: Move): boolean => {
    const next = other.kind === 'draw' && planAfter(coached, other).find(({ kind }) => kind !== 'draw');
    return Boolean(next && isSameMove(next, move));
  };
  return isTempting &&
    others.every((step) => isMistake(step.move) || putsItOff(step.move)) &&
    isMistake(first.move)
    ? first.move
    : undefined;
}
