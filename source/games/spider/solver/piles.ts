import { doubled } from '../../../basics/lists.js';
import { ACE, KING } from '../../../cards/card.js';
import { type Code, rankOf, type Table, UNSEEN } from './table.js';
import type { Weights } from './weights.js';

/** Equal piles have equal numbers. */
export type PileId = number;
export const GAP: PileId = 0;

/* The fields of a pile. */
const TOP = 0;
const RUN = 1;
const UNDER = 2;
const UNDER_RUN = 3;
const SCORE = 4;
const HASH = 5;
/** The piles that are this one with a card more form a list. */
const FIRST_TALLER = 6;
const NEXT_IN_LIST = 7;
const HEIGHT = 8;
const FACE_DOWN = 9;
/** The part of the score that a taller pile keeps. */
const BUILD_SCORE = 10;
const RUNS = 11;
/** The face-up cards that do not lie on the next rank. */
const BREAKS = 12;
const FIELDS = 13;

const MIDDLE_RANK = 7;

const FIRST_CAPACITY = 2 ** 10;

/**
 * Every pile that a search has met, stored once as its top card and the pile under that. A position is then ten
 * numbers, and a pile is scored only once.
 */
export class Piles {
  size = 0;
  private fields = new Int32Array(FIRST_CAPACITY * FIELDS);
  /** For each card and count of face-down cards under it, so that such piles are stored once too. */
  private readonly bases = new Map<number, PileId>();
  weights!: Weights;

  /** Call it first. The weights are whole numbers. */
  clear(weights: Weights): void {
    this.weights = weights;
    this.size = 1;
    this.bases.clear();
    this.fields[SCORE] = this.weights.gap;
    this.fields[FIRST_TALLER] = GAP;
  }

  top(pile: PileId): Code {
    return this.fields[pile * FIELDS + TOP]!;
  }

  /** How many cards can leave together. */
  run(pile: PileId): number {
    return this.fields[pile * FIELDS + RUN]!;
  }

  /** What is left without the top card, with its own top card turned up. */
  under(pile: PileId): PileId {
    return this.fields[pile * FIELDS + UNDER]!;
  }

  underRun(pile: PileId): PileId {
    return this.fields[pile * FIELDS + UNDER_RUN]!;
  }

  score(pile: PileId): number {
    return this.fields[pile * FIELDS + SCORE]!;
  }

  /** It depends on the cards alone, which a pile's number does not. */
  hash(pile: PileId): number {
    return this.fields[pile * FIELDS + HASH]!;
  }

  height(pile: PileId): number {
    return this.fields[pile * FIELDS + HEIGHT]!;
  }

  faceDown(pile: PileId): number {
    return this.fields[pile * FIELDS + FACE_DOWN]!;
  }

  showsUnseen(pile: PileId): boolean {
    return pile !== GAP && this.top(pile) === UNSEEN;
  }

  of({ cards, faceDown }: Table['piles'][number]): PileId {
    let pile = GAP;
    for (let index = 0; index < cards.length; index++) {
      const card = cards[index]!;
      pile = index > 0 && index <= faceDown ? this.overFaceDown(pile, card) : this.withCard(pile, card);
    }
    return pile;
  }

  /** As a player sees it. */
  seen(pile: PileId): Table['piles'][number] {
    const faceDown = this.faceDown(pile);
    const cards: Code[] = [];
    for (let rest = pile; rest !== GAP; rest = this.under(rest)) {
      cards.push(this.height(rest) > faceDown ? this.top(rest) : UNSEEN);
    }
    return { cards: cards.reverse(), faceDown };
  }

  without(pile: PileId, count: number): PileId {
    if (count === this.run(pile)) return this.withoutFinishedRun(this.underRun(pile));
    let rest = pile;
    for (let left = count; left > 0; left--) rest = this.under(rest);
    return rest;
  }

  /** With a run of so many cards that ends in `top`. */
  with(pile: PileId, top: Code, count: number): PileId {
    let taller = pile;
    for (let card = top + count - 1; card >= top; card--) taller = this.withCard(taller, card);
    return this.withoutFinishedRun(taller);
  }

  private withoutFinishedRun(pile: PileId): PileId {
    return this.run(pile) === KING ? this.without(pile, KING) : pile;
  }

  private withCard(pile: PileId, card: Code): PileId {
    const { fields } = this;
    const first = fields[pile * FIELDS + FIRST_TALLER]!;
    for (let taller = first; taller !== GAP; taller = fields[taller * FIELDS + NEXT_IN_LIST]!) {
      if (fields[taller * FIELDS + TOP] === card) return taller;
    }
    const taller = this.add(pile, card, this.faceDown(pile));
    this.fields[taller * FIELDS + NEXT_IN_LIST] = first;
    this.fields[pile * FIELDS + FIRST_TALLER] = taller;
    return taller;
  }

  private overFaceDown(pile: PileId, card: Code): PileId {
    const key = (pile << 6) | card;
    let base = this.bases.get(key);
    if (base === undefined) this.bases.set(key, (base = this.add(pile, card, this.height(pile))));
    return base;
  }

  private add(under: PileId, card: Code, faceDown: number): PileId {
    const pile = this.size++;
    const at = pile * FIELDS;
    if (at === this.fields.length) this.fields = doubled(this.fields);
    const { fields } = this;
    const isFirstFaceUp = faceDown === this.height(under);
    const joinsRun = !isFirstFaceUp && this.top(under) === card + 1;
    const mixed = Math.imul(this.hash(under) + card + (isFirstFaceUp ? 64 : 128), 0x9e3779b1);
    fields[at + TOP] = card;
    fields[at + RUN] = card === UNSEEN ? 0 : joinsRun ? this.run(under) + 1 : 1;
    fields[at + UNDER] = under;
    fields[at + UNDER_RUN] = joinsRun ? this.underRun(under) : under;
    fields[at + HASH] = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) ^ (mixed >>> 13);
    fields[at + FIRST_TALLER] = GAP;
    fields[at + HEIGHT] = this.height(under) + 1;
    fields[at + FACE_DOWN] = faceDown;
    if (isFirstFaceUp) this.scoreAsBase(pile);
    else this.scoreAsBuilt(pile);
    fields[at + SCORE] = fields[at + BUILD_SCORE]! + this.scoreOfShape(pile);
    return pile;
  }

  /** For a pile with one card face up. */
  private scoreAsBase(pile: PileId): void {
    const { weights, fields } = this;
    const [at, faceDown, rank] = [pile * FIELDS, this.faceDown(pile), rankOf(this.top(pile))];
    const asKing = weights.inKingsRun + (faceDown > 0 ? weights.kingOnCard : weights.kingOnTable);
    const ofPlace =
      faceDown > 0
        ? weights.anyFaceDown +
          faceDown * (weights.faceDown + weights.card + faceDown * weights.faceDownSquared)
        : weights.rankOnTable * (rank === 0 ? 0 : rank - MIDDLE_RANK);
    fields[at + BUILD_SCORE] = weights.card + weights.run + ofPlace + (rank === KING ? asKing : 0);
    fields[at + RUNS] = 1;
    fields[at + BREAKS] = 0;
  }

  private scoreAsBuilt(pile: PileId): void {
    const { weights, fields } = this;
    const [at, under, run] = [pile * FIELDS, this.under(pile), this.run(pile)];
    const rank = rankOf(this.top(pile));
    const drop = rankOf(this.top(under)) - rank;
    let gain =
      weights.card + weights.run * (2 * run - 1) + (rank + run - 1 === KING ? weights.inKingsRun : 0);
    if (run === 1) {
      gain +=
        drop === 1
          ? weights.onOtherSuit + weights.rankOnOtherSuit * (rank - MIDDLE_RANK)
          : (drop > 1 ? weights.onHigher : weights.onLower) + weights.rankOutOfOrder * (rank - MIDDLE_RANK);
      if (rank === KING) gain += weights.kingOnCard;
      if (this.faceDown(pile) > 0) gain += weights.overFaceDown;
    }
    fields[at + BUILD_SCORE] = fields[under * FIELDS + BUILD_SCORE]! + gain;
    fields[at + RUNS] = fields[under * FIELDS + RUNS]! + Number(run === 1);
    fields[at + BREAKS] = fields[under * FIELDS + BREAKS]! + Number(drop !== 1);
  }

  private scoreOfShape(pile: PileId): number {
    const { weights, fields } = this;
    const [runs, breaks] = [fields[pile * FIELDS + RUNS]!, fields[pile * FIELDS + BREAKS]!];
    const [faceDown, rank] = [this.faceDown(pile), rankOf(this.top(pile))];
    return (
      Math.round(weights.nearGap / (1 + runs + breaks + faceDown)) +
      (runs > 1 ? 0 : faceDown > 0 ? weights.soleRunOnCards : weights.soleRunOnTable) +
      (breaks === 0 ? weights.inOrder : 0) +
      (rank === 0 ? weights.unseen : rank === ACE ? weights.aceOnTop : 0)
    );
  }
}
