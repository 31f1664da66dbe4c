import { cheapest, upTo } from '../basics/lists.js';
import { allowed, collect, ok, refuse, type Result } from '../basics/result.js';
import { Stack } from '../basics/stack.js';
import { quote } from '../basics/text.js';
import { ACE, Card, type Suit, SUITS } from '../cards/card.js';
import { cardCode, parseRank, parseSuit } from '../cards/notation.js';
import { layoutLine, type Word } from './deal-format.js';
import { atLine, cardOfWord, type LayoutLine, type PlacedCard } from './layout.js';
import { type NamedPiles, SUIT_PILES } from './pile.js';
import { pilesAt, type Position } from './position.js';
import { StackPile } from './stack-pile.js';

/** Ace to king in one suit. Any ace may start any of them. */
export class SuitPile extends StackPile {
  readonly address = SUIT_PILES;
  readonly name: string;

  constructor(
    protected readonly number: number,
    stack: Stack<Card>,
  ) {
    super(stack);
    this.name = `suit pile ${number}`;
  }

  override claims(card: Card): boolean {
    return this.top?.suit === card.suit;
  }

  mayLand(card: Card, count: number): Result<undefined> {
    const { top } = this;
    if (count > 1) return refuse(`${card} can't go on a suit pile: other cards lie on it.`);
    if (!top) {
      return card.rank === ACE ? allowed : refuse(`${card} can't start a suit pile: only an ace can.`);
    }
    if (top.suit !== card.suit) return this.refuseLanding(card, 'a suit pile takes only its own suit');
    return card.rank === top.rank + 1
      ? allowed
      : this.refuseLanding(card, 'a suit pile goes up one rank at a time');
  }

  protected holding(stack: Stack<Card>): SuitPile {
    return new SuitPile(this.number, stack);
  }
}

export const SUIT_PILE_WORDS: NamedPiles = {
  address: SUIT_PILES,
  name: 'suit piles',
  words: ['f', 'foundation', 'foundations', 'suit'],
};
export const SUIT_PILE_LABELS = ['foundations', 'foundation', 'founds'];

/** The rank that a suit has reached; 0 before its ace is up. */
export const suitHeight = (position: Position, suit: Suit): number =>
  position.piles.find((pile) => pile.address === SUIT_PILES && pile.top?.suit === suit)?.cards.length ?? 0;

/** Each is given by its top card, as `H-2` or `2H`. */
export function readSuitPiles(line: LayoutLine | undefined): Result<PlacedCard[][]> {
  if (!line) return ok([]);
  if (line.words.length > SUITS.length) return atLine(line.number, refuse('there are only four suit piles.'));
  return collect(line.words, (word, index) => {
    const number = line.lines?.[index] ?? line.number;
    const [, suitText = '', rankText = ''] = /^(.+)-(.+)$/.exec(word) ?? [];
    const top = cardOfWord(word)?.isKnown ? cardOfWord(word) : undefined;
    const suit = top?.suit ?? parseSuit(suitText);
    const height = top?.rank ?? (rankText === '0' ? 0 : parseRank(rankText));
    if (suit === undefined || height === undefined) {
      return atLine(number, refuse(`${quote(word)} is not a suit pile. Write H-2, or H-0 for an empty one.`));
    }
    return ok(
      upTo(height).map((below) => ({ card: Card.of(below + 1, suit), isFaceDown: false, line: number })),
    );
  });
}

/** Of a suit pile that is given with all its cards, in either order, or by its top card alone. */
export function topOfSuitPile(words: readonly Word[]): Result<Word | undefined> {
  const cards = words.map(({ text }) => cardOfWord(text));
  const highest = cheapest(upTo(words.length), (index) => -(cards[index]?.rank || Infinity));
  const [word, top] = [words[highest ?? 0], cards[highest ?? 0]];
  if (!word || !top?.isKnown || words.length === 1) return ok(word);
  const missing = upTo(top.rank)
    .map((index) => Card.of(index + 1, top.suit))
    .find((card) => !cards.includes(card));
  const extra = words.find(
    (_, index) => cards[index]?.suit !== top.suit || cards.indexOf(cards[index]) < index,
  );
  if (extra) {
    return atLine(extra.line, refuse(`${quote(extra.text)} does not belong on the suit pile of ${top}.`));
  }
  return missing
    ? atLine(word.line, refuse(`${missing} is missing from the suit pile of ${top}.`))
    : ok(word);
}

/** From the top card of each, or nothing for an empty one. */
export function suitPilesLine(tops: ReadonlyArray<Word | undefined>): LayoutLine {
  const empty = { text: 'C-0', line: tops.find(Boolean)?.line ?? 1 };
  return layoutLine(tops.map((top) => top ?? empty));
}

/** No line while they are all empty. */
export function writeSuitPiles(position: Position): string[] {
  const unstarted = SUITS.filter((suit) => suitHeight(position, suit) === 0);
  if (unstarted.length === SUITS.length) return [];
  const words = pilesAt(position, SUIT_PILES).map(({ top }) =>
    top ? `${top.suit}-${cardCode(top).charAt(0)}` : `${unstarted.shift()}-0`,
  );
  return [`Foundations: ${words.join(' ')}`];
}
