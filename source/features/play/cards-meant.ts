import { itemAt } from '../../basics/lists.js';
import { andThen, ok, refuse, type Result } from '../../basics/result.js';
import { ACE, Card, KING } from '../../cards/card.js';
import { rankInWords } from '../../cards/notation.js';
import type { Game } from '../../engine/game.js';
import { allMovable, legalTransfers } from '../../engine/legal-moves.js';
import { parseWholeNumber } from '../../engine/option.js';
import type { Pile } from '../../engine/pile.js';
import { hasRepeats, type Position } from '../../engine/position.js';
import { addressIn, type Operand, pilesNamed, type RankOperand } from '../../language/operands.js';
import type { NamedMove, TypedMove } from './parse-move.js';

/* The cards that a typed name may stand for. No list is empty. */

const isRank = (operand: TypedMove['target']): operand is RankOperand =>
  typeof operand === 'object' && !(operand instanceof Card) && 'rank' in operand;

/** A card that was pointed at is one of the position's own. A typed one may be any of its doubles. */
const mayBeADouble = (position: Position, card: Card): boolean =>
  hasRepeats(position) && !position.piles.some(({ cards }) => cards.includes(card));

function pilesInPlay(game: Game, position: Position): Pile[] {
  const display = game.display(position);
  return position.piles.filter((_, index) => !display[index]?.isOutOfPlay);
}

const unlessNone = (cards: Card[], reason: string): Result<Card[]> =>
  cards.length > 0 ? ok(cards) : refuse(reason);

export function sourcesMeant(game: Game, position: Position, { source, from }: TypedMove): Result<Operand[]> {
  if (!isRank(source) && !(source instanceof Card && (from || mayBeADouble(position, source)))) {
    return ok([source]);
  }
  const named = from
    ? pilesNamed(position, { ...from, address: addressIn(game.kind, from) })
    : ok(pilesInPlay(game, position));
  return andThen(named, (piles) => {
    const free = allMovable(piles, position);
    const place = from
      ? ` in ${from.name && piles.length > 1 ? `the ${from.name}` : itemAt(piles, 0).name}`
      : '';
    if (isRank(source)) {
      return unlessNone(
        free.filter(({ rank }) => rank === source.rank),
        `No ${rankInWords(source.rank)}${place} is free to move.`,
      );
    }
    // If none can move, the first one explains why, so those that come nearest to it go first.
    const playable = legalTransfers(position).map(({ card }) => card);
    const nearness = (card: Card): number => Number(playable.includes(card)) + Number(free.includes(card));
    const alike = piles.flatMap(({ faceUp }) => faceUp.toReversed()).filter((card) => card.isLike(source));
    return unlessNone(
      alike.sort((a, b) => nearness(b) - nearness(a)),
      `No ${source} lies face up${place || ' on the table'}.`,
    );
  });
}

export function targetsMeant(
  game: Game,
  position: Position,
  { target }: TypedMove,
): Result<Array<NamedMove['target']>> {
  const onTop = (fits: (card: Card) => boolean, name: string): Result<Card[]> =>
    unlessNone(
      pilesInPlay(game, position)
        .flatMap(({ faceUp }) => faceUp.slice(-1))
        .filter(fits),
      `No ${name} is on top of a pile.`,
    );
  if (isRank(target)) return onTop(({ rank }) => rank === target.rank, rankInWords(target.rank));
  return target instanceof Card && mayBeADouble(position, target)
    ? onTop((card) => card.isLike(target), `${target}`)
    : ok([target]);
}

/** Where cards lie in tiers, no pile has a number of its own, and "5 8" is how anyone would name a five and an eight. */
export function withNumbersAsRanks(typed: TypedMove): TypedMove {
  const asRank = <T extends TypedMove['target']>(operand: T): T | RankOperand => {
    const rank =
      typeof operand === 'object' && 'address' in operand
        ? parseWholeNumber(operand.address, ACE, KING)
        : undefined;
    return rank ? { rank } : operand;
  };
  return { ...typed, source: asRank(typed.source), target: asRank(typed.target) };
}
