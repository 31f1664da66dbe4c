import type { Card } from '../../../../cards/card.js';
import type { Game } from '../../../../engine/game.js';
import { DRAW, type Move, transfer } from '../../../../engine/move.js';
import { SUIT_PILES } from '../../../../engine/pile.js';
import { suitHeight } from '../../../../engine/position.js';
import { deckOf, discardOf, type KlondikePosition, tablePilesOf } from '../../rules/position.js';
import { type CardId, cardOf, chainOf, idOf, laneOf, NO_CARD } from '../card-sets.js';
import type { Problem } from '../pack.js';
import { cardOfStep, DRAW_STEP, isUp, type Step } from '../packed.js';
import { isSurelySafe } from '../safe-cards.js';

/** A card that can go up at once and lose nothing. A win that is fit to show plays those first. */
export type SafeCard = (position: KlondikePosition) => Card | undefined;

/**
 * Turns steps into real moves by playing them, putting back the draws and the hops between twins.
 * Gives nothing if the game refuses one, which autoplay can cause by taking a card that the steps need.
 */
export function writeOut(
  game: Game<KlondikePosition>,
  start: KlondikePosition,
  problem: Problem,
  steps: readonly Step[],
  safeCard?: SafeCard,
): Move[] | undefined {
  const writer = new Writer(game, start, steps, safeCard);
  let packed = problem.start;
  for (const [index, step] of steps.entries()) {
    if (!writer.write(index, step, packed.isOnSuitPile(cardOfStep(step)))) return undefined;
    packed = packed.after(step, problem.deal);
  }
  return writer.moves;
}

/** For steps that spell out their draws, and leave out what autoplay does. */
export function writeOutExactly(
  game: Game<KlondikePosition>,
  start: KlondikePosition,
  steps: readonly Step[],
): Move[] | undefined {
  const writer = new Writer(game, start, steps);
  return steps.every((step, index) => writer.write(index, step, !isUp(step))) ? writer.moves : undefined;
}

/** Of two free parents, the one that saves a hop in the steps after this index; NO_CARD if neither does. */
function betterParent(card: CardId, steps: readonly Step[], index: number): CardId {
  const lying = new Set([card]);
  for (let next = index + 1; next < steps.length && lying.size > 0; next++) {
    const step = steps[next]!;
    const moved = cardOfStep(step);
    if (step === DRAW_STEP || chainOf(moved) !== chainOf(card)) continue;
    if (laneOf(moved) === laneOf(card) + 1 && isUp(step)) return lying.has(card) ? moved ^ 1 : moved;
    if (laneOf(moved) !== laneOf(card)) continue;
    if (isUp(step)) lying.delete(moved);
    else lying.add(moved);
  }
  return NO_CARD;
}

class Writer {
  readonly moves: Move[] = [];

  constructor(
    private readonly game: Game<KlondikePosition>,
    private position: KlondikePosition,
    private readonly steps: readonly Step[],
    private readonly safeCard?: SafeCard,
  ) {}

  write(index: number, step: Step, comesDown: boolean): boolean {
    if (this.game.isWon(this.position)) return true;
    if (step === DRAW_STEP) return this.play(DRAW);
    const card = cardOf(cardOfStep(step));
    if (!this.drawUntilShowing(card)) return false;
    const staysUp = this.safeCard !== undefined && isSurelySafe(this.position, card);
    const height = suitHeight(this.position, card.suit);
    const isAlreadyUp = height >= card.rank && (!comesDown || staysUp);
    if (isAlreadyUp) return true;
    if (!isUp(step) && !(staysUp && height === card.rank - 1)) return this.place(card, index);
    const pile = tablePilesOf(this.position).find((each) => each.cards.includes(card));
    const covering = pile?.cards[pile.cards.indexOf(card) + 1];
    if (covering && !this.place(covering, index)) return false;
    return suitHeight(this.position, card.suit) >= card.rank || this.play(transfer(card, SUIT_PILES));
  }

  private drawUntilShowing(card: Card): boolean {
    const lastPass = this.position.pass + 1;
    for (;;) {
      this.raiseSafeCards();
      const [deck, discard] = [deckOf(this.position), discardOf(this.position)];
      if (discard.top === card || !(deck.cards.includes(card) || discard.cards.includes(card))) return true;
      if (this.position.pass > lastPass || !this.play(DRAW)) return false;
    }
  }

  private raiseSafeCards(): void {
    const card = this.safeCard?.(this.position);
    if (card && this.play(transfer(card, SUIT_PILES))) this.raiseSafeCards();
  }

  private place(card: Card, index: number): boolean {
    const takers = tablePilesOf(this.position).filter((pile) => pile.mayLand(card, 1, this.position).ok);
    const better = betterParent(idOf(card), this.steps, index);
    const pile = takers.find(({ top }) => top && idOf(top) === better) ?? takers[0];
    return pile !== undefined && this.play(transfer(card, pile.address));
  }

  private play(move: Move): boolean {
    const next = this.game.play(this.position, move);
    if (!next.ok) return false;
    this.position = next.value.position;
    this.moves.push(move);
    return true;
  }
}
