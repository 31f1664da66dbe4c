import { cheapest, itemAt, stepRound } from '../../basics/lists.js';
import type { Card } from '../../cards/card.js';
import type { Move } from '../../engine/move.js';
import { DECK } from '../../engine/pile.js';
import type { Command, Operand } from '../../session/language/command.js';
import type { PileView, View } from '../../session/view.js';

/** A pile, and the card of its build that was chosen, if one was. */
export type Spot = { readonly pile: number; readonly card?: Card };

/** The cursor and the cards in hand. Neither is game state: all that comes of them is a command. */
export class Board {
  cursor: Spot;
  held: Spot | undefined;

  constructor(public view: View) {
    this.cursor = {
      pile: Math.max(
        0,
        view.piles.findIndex(({ depth }) => depth > 1),
      ),
    };
  }

  private pileAt(spot: Spot): PileView {
    return itemAt(this.view.piles, spot.pile);
  }

  /** The card that the cursor points at: the chosen one, or else the last that can leave. */
  get cursorCard(): Card | undefined {
    const { movable, cards } = this.pileAt(this.cursor);
    return this.cursor.card ?? movable.at(-1) ?? cards.at(-1);
  }

  get heldCards(): readonly Card[] {
    if (!this.held) return [];
    const { movable } = this.pileAt(this.held);
    return this.held.card ? movable.slice(movable.indexOf(this.held.card)) : movable;
  }

  /** The piles that would take the cards in hand. */
  get targets(): number[] {
    const offered = this.held?.card ? [this.held.card] : this.heldCards;
    return this.view.moves.filter(({ card }) => offered.includes(card)).map(({ pile }) => pile);
  }

  get isOnDeck(): boolean {
    return this.pileAt(this.cursor).address === DECK;
  }

  /** The position has changed, so what was held or chosen may be gone. */
  show(view: View): void {
    this.view = view;
    this.held = undefined;
    this.cursor = { pile: this.cursor.pile };
  }

  follow(move: Move): void {
    if (move.kind === 'draw') return;
    const { piles } = this.view;
    const pile = piles.findIndex(({ cards }) => cards.includes(move.card));
    this.cursor = { pile: pile < 0 ? piles.findIndex(({ address }) => address === move.to) : pile };
  }

  stepSideways(steps: 1 | -1): void {
    const here = this.pileAt(this.cursor);
    const row = this.view.piles.filter((pile) => pile.row === here.row);
    this.goTo(stepRound(row, row.indexOf(here), steps));
  }

  stepUpright(steps: 1 | -1): void {
    const here = this.pileAt(this.cursor);
    const { cursorCard } = this;
    const next =
      cursorCard && !this.held ? here.movable[here.movable.indexOf(cursorCard) + steps] : undefined;
    if (next) {
      this.cursor = { pile: this.cursor.pile, card: next };
      return;
    }
    const rows = [...new Set(this.view.piles.map(({ row }) => row))];
    const row = stepRound(rows, rows.indexOf(here.row), steps);
    const piles = this.view.piles.filter((pile) => pile.row === row);
    this.goTo(cheapest(piles, ({ column }) => Math.abs(column - here.column)) ?? here);
  }

  pointAt(pile: number, card?: Card): void {
    this.cursor = { pile, card: card && this.pileAt({ pile }).movable.includes(card) ? card : undefined };
  }

  /** Space: draws, picks up or puts down. */
  grab(): Command | undefined {
    if (this.isOnDeck || this.held) return this.putDown();
    if (this.pileAt(this.cursor).movable.length === 0) return undefined;
    this.held = this.cursor;
    return undefined;
  }

  /** Enter: draws, puts down, or sends the card to its best place. */
  send(): Command | undefined {
    if (this.isOnDeck || this.held) return this.putDown();
    const isEmpty = this.pileAt(this.cursor).movable.length === 0;
    return isEmpty ? undefined : { name: 'move', source: this.sourceAt(this.cursor), target: 'best' };
  }

  private putDown(): Command | undefined {
    const { held } = this;
    if (!held || this.isOnDeck) return { name: 'newcard' };
    if (held.pile !== this.cursor.pile) {
      return {
        name: 'move',
        source: this.sourceAt(held),
        target: { address: this.pileAt(this.cursor).address },
      };
    }
    this.held = undefined;
    return undefined;
  }

  /** A pile stands for whatever part of its build fits. */
  private sourceAt(spot: Spot): Operand {
    const { movable, address } = this.pileAt(spot);
    return spot.card ?? (movable.length === 1 ? itemAt(movable, 0) : { address });
  }

  private goTo(pile: PileView): void {
    this.cursor = { pile: this.view.piles.indexOf(pile) };
  }
}
