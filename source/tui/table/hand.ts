import { cheapest, itemAt, stepRound } from '../../basics/lists.js';
import type { Card } from '../../cards/card.js';
import { DECK } from '../../engine/pile.js';
import type { Command, Operand } from '../../session/language/command.js';
import type { PileView, View } from '../../session/view.js';

/** A pile, and the card of its build that was chosen, if one was. */
export type Spot = { readonly pile: number; readonly card?: Card };

/** Cards that were picked up. `isWholeAddress` is for all the piles that share one, such as the suit piles. */
type Held = Spot & { readonly byKey?: boolean; readonly isWholeAddress?: boolean };

/** The cursor and the cards in hand. Neither is game state: all that comes of them is a command. */
export class Hand {
  cursor: Spot;
  held: Held | undefined;

  constructor(public view: View) {
    this.cursor = {
      pile: Math.max(
        0,
        view.piles.findIndex(({ depth }) => depth > 1),
      ),
    };
  }

  pileAt({ pile }: Spot): PileView {
    return itemAt(this.view.piles, pile);
  }

  /** The card that the cursor points at: the chosen one, or else the last that can leave. */
  get cursorCard(): Card | undefined {
    const { movable, cards } = this.pileAt(this.cursor);
    return this.cursor.card ?? movable.at(-1) ?? cards.at(-1);
  }

  get heldCards(): readonly Card[] {
    if (!this.held) return [];
    const { movable, address } = this.pileAt(this.held);
    if (this.held.isWholeAddress) {
      return this.view.piles.flatMap((pile) => (pile.address === address ? pile.movable : []));
    }
    return this.held.card ? movable.slice(movable.indexOf(this.held.card)) : movable;
  }

  /** The piles that would take the cards in hand. */
  get targets(): number[] {
    const offered = this.held?.card ? [this.held.card] : this.heldCards;
    return [...new Set(this.view.moves.filter(({ card }) => offered.includes(card)).map(({ pile }) => pile))];
  }

  get isOnDeck(): boolean {
    return this.pileAt(this.cursor).address === DECK;
  }

  /** Whether Enter has a place for what the cursor points at. */
  get canSend(): boolean {
    const cards = this.cursor.card ? [this.cursor.card] : this.pileAt(this.cursor).movable;
    return cards.some((card) => this.view.playable.includes(card));
  }

  /** The position has changed, so what was held or chosen may be gone. The cursor stays where a card left. */
  show(view: View): void {
    this.cursor = { pile: (this.held ?? this.cursor).pile };
    [this.view, this.held] = [view, undefined];
  }

  putBack(): void {
    if (this.held) this.cursor = { pile: this.held.pile, card: this.held.card };
    this.held = undefined;
  }

  /** With cards in hand, only the piles that take them are visited, in any row. */
  stepSideways(steps: 1 | -1): void {
    const { row } = this.pileAt(this.cursor);
    this.stepAmong(
      this.held ? this.targets : this.pilesWhere((pile) => pile.row === row),
      steps,
      ({ column }) => column,
    );
  }

  stepUpright(steps: 1 | -1): void {
    const here = this.pileAt(this.cursor);
    const { held, cursorCard } = this;
    const chosen =
      held?.byKey && held.pile === this.cursor.pile ? this.heldCards[0] : held ? undefined : cursorCard;
    const next = chosen && here.movable[here.movable.indexOf(chosen) + steps];
    if (next) {
      this.cursor = { pile: this.cursor.pile, card: next };
      if (held) this.held = { ...held, card: next };
      return;
    }
    const open = held ? this.targets : this.pilesWhere(() => true);
    const rows = [...new Set([here.row, ...open.map((pile) => this.pileAt({ pile }).row)])].sort(
      (a, b) => a - b,
    );
    const row = stepRound(rows, rows.indexOf(here.row), steps);
    const inRow = open.filter((pile) => this.pileAt({ pile }).row === row);
    this.pointAt(
      cheapest(inRow, (pile) => Math.abs(this.pileAt({ pile }).column - here.column)) ?? this.cursor.pile,
    );
  }

  /** To the next pile, in reading order, with a card that has a place. False if there is none. */
  jump(steps: 1 | -1): boolean {
    const piles = this.held
      ? this.targets
      : this.pilesWhere(({ movable }) => movable.some((card) => this.view.playable.includes(card)));
    this.stepAmong(piles, steps, () => 0);
    return piles.length > 0;
  }

  pointAt(pile: number, card?: Card): void {
    this.cursor = { pile, card: card && this.pileAt({ pile }).movable.includes(card) ? card : undefined };
  }

  /** Space: draws, picks up or puts down. */
  grab(): Command | undefined {
    if (this.isOnDeck || this.held) return this.putDown();
    if (this.pileAt(this.cursor).movable.length > 0) this.held = this.cursor;
    return undefined;
  }

  /** Enter: draws, puts down, or sends the card to its best place. */
  send(): Command | undefined {
    const { held } = this;
    if (this.isOnDeck || (held && held.pile !== this.cursor.pile)) return this.putDown();
    const isEmpty = this.pileAt(this.cursor).movable.length === 0;
    return isEmpty ? undefined : { name: 'move', source: this.sourceAt(held ?? this.cursor), target: 'best' };
  }

  /** The key of a pile, or of several that share an address: it picks up, puts down, or a second time sends. */
  pressPile(piles: readonly number[]): Command | undefined {
    const { held } = this;
    const giving = piles.filter((pile) => this.pileAt({ pile }).movable.length > 0);
    const first = giving[0] ?? itemAt(piles, 0);
    if (held && !piles.includes(held.pile)) {
      return {
        name: 'move',
        source: this.sourceAt(held),
        target: { address: this.pileAt({ pile: first }).address },
      };
    }
    if (held && piles.length === 1) return { name: 'move', source: this.sourceAt(held), target: 'best' };
    // Pressed again, a shared key narrows down to one pile after another.
    const pile = held && !held.isWholeAddress ? stepRound(giving, giving.indexOf(held.pile), 1) : first;
    this.cursor = { pile };
    if (giving.length === 0) return { name: 'move', source: this.sourceAt({ pile }), target: 'best' };
    this.held = { pile, byKey: true, isWholeAddress: !held && giving.length > 1 };
    return undefined;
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
  private sourceAt(spot: Held): Operand {
    const { movable, address } = this.pileAt(spot);
    return spot.card ?? (movable.length === 1 && !spot.isWholeAddress ? itemAt(movable, 0) : { address });
  }

  private pilesWhere(test: (pile: PileView) => boolean): number[] {
    return this.view.piles.flatMap((pile, index) => (test(pile) ? [index] : []));
  }

  private stepAmong(piles: readonly number[], steps: 1 | -1, placeOf: (pile: PileView) => number): void {
    const place = (pile: number): number => placeOf(this.pileAt({ pile }));
    const ordered = [...new Set([...piles, this.cursor.pile])].sort((a, b) => place(a) - place(b) || a - b);
    this.pointAt(stepRound(ordered, ordered.indexOf(this.cursor.pile), steps));
  }
}
