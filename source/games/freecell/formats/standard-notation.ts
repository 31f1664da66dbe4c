import { itemAt } from '../../../basics/lists.js';
import { andThen, mapResult, ok, refuse, type Result, unwrap, within } from '../../../basics/result.js';
import { capitalised, counted, quote } from '../../../basics/text.js';
import type { MoveNotation } from '../../../engine/formats.js';
import type { Game } from '../../../engine/game.js';
import { movableCards } from '../../../engine/legal-moves.js';
import { type Move, route, type Transfer, transfer } from '../../../engine/move.js';
import { type Address, type Pile, SUIT_PILES } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { isReadyToGoUp, withoutAutoplayed } from '../../shared/autoplay.js';
import { CELL_LETTERS } from '../rules/board.js';
import { Cell, CELLS } from '../rules/piles.js';
import { cellsOf, columnsOf, freeCards } from '../rules/position.js';

const HOME = 'h';
/** From, to, and perhaps a count of cards in hexadecimal: `26`, `ah`, `26v3`. */
const MOVE = /^([1-8a-gk])([1-8a-hk])(?:v([1-9a-d]))?$/;

/** `byHand` is the same game without autoplay. */
export const standardNotation = (game: () => Game, byHand: () => Game): MoveNotation => ({
  isMove: (word) => MOVE.test(word),
  write,
  read: (position, words) => readMoves(game(), [{ position, moves: [], omitsSafeCards: false }], words),
  readSolution(start, words) {
    const plain = byHand();
    const omitting = { position: start, moves: [], omitsSafeCards: true };
    // Programs differ on whether an ace that is dealt free goes up before the first move or after it.
    const readings = [{ ...omitting, omitsSafeCards: false }, omitting, withSafeCardsUp(plain, omitting)];
    return mapResult(readMoves(plain, readings, words), (moves) => withoutAutoplayed(game(), start, moves));
  },
});

function write(position: Position, move: Move): string {
  if (move.kind === 'draw') throw new Error('FreeCell has no deck');
  const { from, to, cards } = unwrap(route(position, move));
  const letter = (pile: Pile): string =>
    pile.address === SUIT_PILES ? HOME : (CELL_LETTERS[cellsOf(position).indexOf(pile)] ?? pile.address);
  const word = letter(from) + letter(to);
  const isClear = cards.length === 1 && unwrap(movesMeant(position, word)).length === 1;
  return isClear || !to.isEmpty ? word : `${word}v${cards.length.toString(16)}`;
}

/** One way to take the words so far. */
type Reading = {
  readonly position: Position;
  readonly moves: readonly Transfer[];
  readonly omitsSafeCards: boolean;
};

/** A wrong reading is soon found out by a later move, so real solutions never need this many. */
const MOST_READINGS = 64;

/** Follows every reading at once. Of those that last, one that wins is best, and else the likeliest. */
function readMoves(game: Game, first: readonly Reading[], words: readonly string[]): Result<Transfer[]> {
  let readings = first;
  for (const [index, word] of words.entries()) {
    const attempts = readings.map((reading) => ({ reading, meant: movesMeant(reading.position, word) }));
    const next = attempts.flatMap(({ reading, meant }) =>
      meant.ok ? meant.value.map((move) => afterWord(game, reading, move)) : [],
    );
    const { meant } = itemAt(attempts, 0);
    if (next.length === 0) {
      return words.length > 1 ? within(`Move ${index + 1}, ${quote(word)}`, meant) : meant;
    }
    readings = withoutRepeats(game, next).slice(0, MOST_READINGS);
  }
  return ok([...(readings.find(({ position }) => game.isWon(position)) ?? itemAt(readings, 0)).moves]);
}

function withoutRepeats(game: Game, readings: readonly Reading[]): Reading[] {
  const keys = readings.map(
    ({ position, omitsSafeCards }) => `${omitsSafeCards}${game.writeLayout(position)}`,
  );
  return readings.filter((_, index) => keys.indexOf(itemAt(keys, index)) === index);
}

const afterMove = (game: Game, reading: Reading, move: Transfer): Reading => ({
  ...reading,
  position: unwrap(game.play(reading.position, move)).position,
  moves: [...reading.moves, move],
});

function afterWord(game: Game, reading: Reading, move: Transfer): Reading {
  const next = afterMove(game, reading, move);
  return reading.omitsSafeCards ? withSafeCardsUp(game, next) : next;
}

function withSafeCardsUp(game: Game, reading: Reading): Reading {
  const card = freeCards(reading.position).find((each) => isReadyToGoUp(reading.position, each));
  return card ? withSafeCardsUp(game, afterMove(game, reading, transfer(card, SUIT_PILES))) : reading;
}

/** The legal moves that a word could mean, the longest build first. Only an empty pile leaves a choice. */
function movesMeant(position: Position, word: string): Result<Transfer[]> {
  const [, source, target = '', count] = MOVE.exec(word) ?? [];
  if (source === undefined) {
    return refuse('that is not a move of the standard notation, such as 26, 2a or ah.');
  }
  return andThen(pileCalled(position, source), (from) =>
    andThen(addressCalled(position, target), (to) => {
      if (from.isEmpty) return refuse(`${capitalised(from.name)} is empty.`);
      const build = movableCards(from, position);
      const length = count === undefined ? undefined : parseInt(count, 16);
      if (length && length > build.length) {
        return refuse(`The build on ${from.name} has only ${counted(build.length, 'card')}.`);
      }
      const moves = (length ? [itemAt(build, -length)] : build).map((card) => transfer(card, to));
      const legal = moves.filter((move) => route(position, move).ok);
      const { wantedRank } = columnsOf(position).find(({ address }) => address === to) ?? {};
      const nearest = moves.find(({ card }) => card.rank === wantedRank) ?? itemAt(moves, -1);
      return andThen(route(position, legal[0] ?? nearest), () => ok(legal));
    }),
  );
}

function pileCalled(position: Position, letter: string): Result<Pile> {
  const pile = cellsOf(position)[CELL_LETTERS.indexOf(letter)] ?? columnsOf(position)[Number(letter) - 1];
  return pile ? ok(pile) : refuse(`This game has no cell ${letter}.`);
}

function addressCalled(position: Position, letter: string): Result<Address> {
  if (letter === HOME) return ok(SUIT_PILES);
  return andThen(pileCalled(position, letter), (pile) => {
    if (!(pile instanceof Cell)) return ok(pile.address);
    return ok(pile === cellsOf(position).find(({ isEmpty }) => isEmpty) ? CELLS : pile.ownAddress);
  });
}
