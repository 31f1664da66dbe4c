import { itemAt, mean, sum } from '../../basics/lists.js';
import { ok, refuseLazily, type Result } from '../../basics/result.js';
import type { Stack } from '../../basics/stack.js';
import type { Card } from '../../cards/card.js';
import type { PileDisplay } from '../../engine/game.js';
import type { Address, Pile, Table } from '../../engine/pile.js';
import { StackPile } from '../../engine/stack-pile.js';
import type { Covers } from './shapes.js';

/* Cards in rows, each covered by some of the row below. Such a game's last piles are its places, row by row from the top. */

export type Tiers = {
  readonly rowLengths: readonly number[];
  readonly covers: Covers;
};

export const rowOf = ({ rowLengths }: Tiers, place: number): number =>
  rowLengths.findIndex((_, row) => place < sum(rowLengths.slice(0, row + 1)));

export const inRows = <T>({ rowLengths }: Tiers, items: readonly T[]): T[][] =>
  rowLengths.map((length, row) => items.slice(sum(rowLengths.slice(0, row))).slice(0, length));

/** One card's place. The places of a row share its number as their address. */
export abstract class Place extends StackPile {
  readonly address: Address;
  readonly name: string;

  constructor(
    stack: Stack<Card>,
    readonly place: number,
    protected readonly tiers: Tiers,
    private readonly isFaceDown = false,
  ) {
    super(stack, place + 1);
    this.address = String(rowOf(tiers, place) + 1);
    this.name = `row ${this.address}`;
  }

  override get faceDown(): number {
    return this.isFaceDown ? this.cards.length : 0;
  }

  override coveredBy({ piles }: Table): Pile[] {
    const { covers } = this.tiers;
    return itemAt(covers, this.place)
      .map((cover) => itemAt(piles, cover - covers.length))
      .filter(({ isEmpty }) => !isEmpty);
  }

  override mayLeave(card: Card, table: Table): Result<readonly Card[]> {
    const [left, right] = [this.coverOn(0, table), this.coverOn(1, table)];
    if (left && right) return refuseLazily`${card} is covered by ${left} and ${right}.`;
    return left || right ? refuseLazily`${card} is covered by ${left ?? right}.` : ok([card]);
  }

  /** A place has two covers, or none. */
  private coverOn(side: 0 | 1, { piles }: Table): Card | undefined {
    const { covers } = this.tiers;
    const cover = covers[this.place]![side];
    return cover === undefined ? undefined : piles[piles.length - covers.length + cover]!.top;
  }

  turnedUp(): Place {
    return this.like(this.stack, false);
  }

  protected override holding(stack: Stack<Card>): Place {
    return this.like(stack, this.isFaceDown);
  }

  private like(stack: Stack<Card>, isFaceDown: boolean): Place {
    const Kind = this.constructor as new (
      stack: Stack<Card>,
      place: number,
      tiers: Tiers,
      isFaceDown: boolean,
    ) => Place;
    return new Kind(stack, this.place, this.tiers, isFaceDown);
  }
}

export const placesOf = ({ piles }: Table): Place[] => piles.filter((pile) => pile instanceof Place);
export const placeHolding = (table: Table, card: Card): Place | undefined =>
  placesOf(table).find(({ top }) => top === card);
export const isFree = (place: Place, table: Table): boolean =>
  !place.isEmpty && place.coveredBy(table).length === 0;
export const freeCardsOf = (table: Table): Card[] =>
  placesOf(table).flatMap((place) => (isFree(place, table) ? place.cards : []));
export const isCleared = (table: Table): boolean => placesOf(table).every(({ isEmpty }) => isEmpty);

/** Each card lies midway between those that cover it. `firstRow` is the display's row for the top one. */
export function displayTiers(tiers: Tiers, firstRow = 0): PileDisplay[] {
  const firstOfBase = tiers.covers.length - itemAt(tiers.rowLengths, -1);
  const columnOf = (place: number): number =>
    place >= firstOfBase ? place - firstOfBase : mean(itemAt(tiers.covers, place).map(columnOf));
  return tiers.covers.map((_, place) => ({
    row: firstRow + rowOf(tiers, place),
    column: columnOf(place),
    depth: 1,
    isInTiers: true,
  }));
}
