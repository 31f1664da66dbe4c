import { allowed, ok, refuseLazily, type Result } from '../../../basics/result.js';
import type { Card } from '../../../cards/card.js';
import type { Address, NamedPiles, Table } from '../../../engine/pile.js';
import { StackPile } from '../../../engine/stack-pile.js';
import { faultOfBuild, mayBuild } from '../../shared/builds.js';
import { SUIT_PILE_WORDS, SuitPile } from '../../shared/suit-pile.js';

export const CELLS: Address = 'c';

export const NAMED_PILES: readonly NamedPiles[] = [
  { address: CELLS, name: 'cells', words: [CELLS, 'cell', 'cells', 'freecell', 'freecells'] },
  SUIT_PILE_WORDS,
];

export class Cell extends StackPile {
  readonly address = CELLS;
  readonly name = `cell ${this.number}`;

  override get ownAddress(): Address {
    return `${CELLS}${this.number}`;
  }

  override get word(): string {
    return 'cell';
  }

  mayLand(card: Card, count: number, { piles }: Table): Result<undefined> {
    if (count > 1) return refuseLazily`${card} can't go in a cell: other cards lie on it.`;
    let isAnyEmpty = false;
    for (const cell of piles) {
      // The cells are the first piles.
      if (!(cell instanceof Cell)) break;
      if (cell.top === card) return refuseLazily`${card} is already in a cell.`;
      isAnyEmpty ||= cell.isEmpty;
    }
    if (this.isEmpty) return allowed;
    return isAnyEmpty
      ? this.refuseLanding(card, 'a cell holds one card')
      : refuseLazily`${card} can't go in a cell: none is empty.`;
  }
}

export class FinalSuitPile extends SuitPile {
  override mayLeave(card: Card): Result<readonly Card[]> {
    return refuseLazily`${card} stays where it is: a card never leaves a suit pile.`;
  }
}

export class Column extends StackPile {
  readonly address = String(this.number);
  readonly name = `table pile ${this.number}`;

  override get wantedRank(): number | undefined {
    return this.top && this.top.rank - 1;
  }

  override mayLeave(card: Card): Result<readonly Card[]> {
    const { cards } = this;
    const start = cards.indexOf(card);
    for (let index = start + 1; index < cards.length; index++) {
      if (mayBuild(cards[index]!, cards[index - 1]!)) continue;
      return refuseLazily`${card} is covered: ${cards[index]} is no part of its build.`;
    }
    return ok(cards.slice(start));
  }

  mayLand(card: Card, count: number, table: Table): Result<undefined> {
    const fault = this.top && faultOfBuild(card, this.top);
    if (fault) return this.refuseLanding(card, fault);
    const most = count > 1 ? this.longestArrival(table) : 1;
    return count <= most
      ? allowed
      : this.refuseLanding(card, `its build has ${count} cards, and there is room to move only ${most}`);
  }

  private longestArrival({ piles }: Table): number {
    const empty = piles.filter((pile) => pile.isEmpty && pile !== this);
    return longestMove(
      empty.filter((pile) => pile instanceof Cell).length,
      empty.filter((pile) => pile instanceof Column).length,
    );
  }
}

/** A build moves as if card by card, through the empty cells and the empty piles other than its goal. */
export const longestMove = (emptyCells: number, emptyPiles: number): number => (emptyCells + 1) << emptyPiles;
