import { groupedBy, itemAt } from '../../basics/lists.js';
import { entryOf } from '../../basics/memo.js';
import { type Dice, shuffled } from '../../basics/random.js';
import type { Card } from '../../cards/card.js';
import type { Game } from '../../engine/game.js';
import { DECK, DISCARD, type Pile, SUIT_PILES } from '../../engine/pile.js';
import { pilesAt, type Position } from '../../engine/position.js';
import type { Verdict } from '../../engine/solution.js';
import { type Step, stepOf } from '../advice/steps.js';
import { cardOf, countCards, hasTaker, type Options } from './decisions.js';
import { byLure, looksNatural, playNaturally } from './natural-play.js';
import type { Prover } from './prover.js';

/*
 * Candidates for a puzzle where cards are face down. Dealt games seldom have just one way on, so a puzzle is composed:
 * the face-up cards come from natural play, and the others are rearranged until all of the choices but one lose.
 */

const MOST_MOVES = 40;
const [FEWEST_CHOICES, MOST_CHOICES] = [3, 4];
/** Rearrangements in a row that make no further choice lose, before the position is given up. */
const PATIENCE = 25;
/** Exchanges of two cards in one rearrangement: many until some choice loses, and then few, so that it still does. */
const [BOLD, CAREFUL] = [8, 3];

export const hidesCardsInPiles = ({ piles }: Position): boolean =>
  piles.some(({ address, faceDown, faceUp }) => address !== DECK && faceDown > 0 && faceUp.length > 0);

export function* composedFrom(start: Position, prover: Prover, roll: Dice): Generator<Position> {
  const { game } = prover;
  for (const { options } of playNaturally(game, start, roll, MOST_MOVES)) {
    const outline = shuffled(outlinesOf(options), roll).find((each) => isPromising(game, each));
    const composed = outline && compose(outline, prover, roll);
    if (composed) yield composed;
  }
}

/** The face-up cards of a puzzle, and the decisions that they offer. */
type Outline = { readonly position: Position; readonly choices: readonly Step[] };

/** The table as it stands, with each card in turn on top of the discard that can be played from there. */
function outlinesOf({ position, decisions }: Options): Outline[] {
  const isFromDiscard = (step: Step): boolean => cardOf(step) === pilesAt(step.before, DISCARD)[0]?.top;
  const onTable = decisions.filter((step) => !isFromDiscard(step));
  const drawn = groupedBy(decisions.filter(isFromDiscard), ({ before }) => before);
  if (!drawn.has(position)) drawn.set(position, []);
  return [...drawn].map(([before, steps]) => ({ position: before, choices: [...onTable, ...steps] }));
}

function isPromising(game: Game, outline: Outline): boolean {
  const { choices } = outline;
  return (
    countCards(choices) <= MOST_CHOICES &&
    countCards(choices.filter(looksNatural)) >= FEWEST_CHOICES &&
    !choices.some(isLowCardUp) &&
    choices.some((choice) => hasRival(game, choice, outline))
  );
}

/** Whether the move of another card rules this one out. */
const hasRival = (game: Game, choice: Step, { position, choices }: Outline): boolean =>
  choices.some(
    (other) =>
      cardOf(other) !== cardOf(choice) &&
      !game.play(stepOf(game, position, other.move).position, choice.move).ok,
  );

/** Hardly any arrangement makes it wrong to send up an ace or a two. */
const isLowCardUp = ({ move }: Step): boolean =>
  move.kind === 'transfer' && move.to === SUIT_PILES && move.card.rank <= 2;

/** It keeps each rearrangement in which at least as many choices lose as before, and one still wins. */
function compose(outline: Outline, prover: Prover, roll: Dice): Position | undefined {
  // They are made to lose in this order, so that the right move is seldom the one that looks best.
  const isRival = (choice: Step): number => Number(hasRival(prover.game, choice, outline));
  const choices = byLure(outline.choices).sort((a, b) => isRival(a) - isRival(b));
  let hidden = HiddenCards.of(outline.position, roll);
  let [lost, open] = [[] as Step[], choices];
  for (let tries = 0; hidden && tries < PATIENCE; tries++) {
    const next = hidden.rearranged(lost.length > 0 ? CAREFUL : BOLD, roll);
    const { position } = next;
    const verdicts = new Map<Step, Verdict>();
    const verdictOf = (choice: Step): Verdict =>
      entryOf(verdicts, choice, () => prover.verdict(stepOf(prover.game, position, choice.move).position));
    const loses = (choice: Step): boolean => verdictOf(choice) === 'unwinnable';
    if (!lost.every(loses)) continue;
    // A win is the dearest verdict, so the rest are asked about only once the first choice has fallen.
    const left = loses(itemAt(open, 0)) ? open.filter((choice) => !loses(choice)) : open;
    if (!left[0] || verdictOf(left[0]) !== 'winnable') continue;
    if (countCards(left) === 1) return position;
    if (left.length < open.length) tries = 0;
    [hidden, lost, open] = [next, choices.filter((choice) => !left.includes(choice)), left];
  }
  return undefined;
}

/** An arrangement of the cards that do not show. It leaves none in the deck that would be a further choice. */
class HiddenCards {
  private constructor(
    private readonly start: Position,
    /** Those that lay on the table come first. */
    private readonly places: readonly Card[],
    private readonly onTable: number,
    private readonly playable: ReadonlySet<Card>,
    /** The card that now lies in each place. */
    private readonly cards: readonly Card[],
  ) {}

  static of(start: Position, roll: Dice): HiddenCards | undefined {
    const isOnTable = ({ address }: Pile): boolean => address !== DECK && address !== DISCARD;
    const hiddenIn = ({ address, cards, faceDown }: Pile): Card[] =>
      cards.slice(0, address === DISCARD ? -1 : faceDown);
    const table = start.piles.filter(isOnTable).flatMap(hiddenIn);
    const deck = start.piles.filter((pile) => !isOnTable(pile)).flatMap(hiddenIn);
    const places = [...table, ...deck];
    const canBeDrawn = pilesAt(start, DISCARD).length > 0;
    const playable = new Set(places.filter((card) => canBeDrawn && hasTaker(start, card)));
    if (table.length === 0 || playable.size > table.length) return undefined;
    const others = shuffled(
      places.filter((card) => !playable.has(card)),
      roll,
    );
    const cards = [
      ...shuffled([...playable, ...others.slice(deck.length)], roll),
      ...others.slice(0, deck.length),
    ];
    return new HiddenCards(start, places, table.length, playable, cards);
  }

  get position(): Position {
    const cardFor = (card: Card): Card => this.cards[this.places.indexOf(card)] ?? card;
    return { ...this.start, piles: this.start.piles.map((pile) => pile.replacing(cardFor)) };
  }

  rearranged(exchanges: number, roll: Dice): HiddenCards {
    const { start, places, onTable, playable } = this;
    const cards = [...this.cards];
    for (let count = 0; count < exchanges; count++) {
      const one = roll(onTable);
      const other = roll(playable.has(itemAt(cards, one)) ? onTable : cards.length);
      [cards[one], cards[other]] = [itemAt(cards, other), itemAt(cards, one)];
    }
    return new HiddenCards(start, places, onTable, playable, cards);
  }
}
