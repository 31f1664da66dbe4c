import { itemAt, upTo } from '../../../basics/lists.js';
import { type Dice, shuffled } from '../../../basics/random.js';
import { refuse } from '../../../basics/result.js';
import { Card } from '../../../cards/card.js';
import { Deck, microsoftShuffle } from '../../../cards/deck.js';
import type { Layout, Numbering } from '../../../engine/formats.js';
import { wordsOn, writePileLine } from '../../../notation/layout.js';
import { dealInRange, microsoftNumbering } from '../../../notation/numbering.js';
import { dealFrom } from '../rules/deal.js';
import { dealList, layoutOf } from './parts.js';

const LAST_GREENFELT_DEAL = 2n ** 32n - 1n;
const SEED_COUNT = upTo(Card.all.length).reduce((product, index) => product * BigInt(index + 1), 1n);

const inSuits = (suits: string): Card[] =>
  Card.all.toSorted((a, b) => suits.indexOf(a.suit) - suits.indexOf(b.suit));
const inRows = (cards: readonly Card[]): Layout => dealList(wordsOn(1, cards.toReversed().map(String)));

const microsoft = microsoftNumbering((number) => {
  const { deck, table } = dealFrom(new Deck(microsoftShuffle(Number(number))));
  const piles = table.map((pile) => wordsOn(1, writePileLine(pile.cards, pile.faceDown).split(' ')));
  return { name: `ms${number}`, layout: layoutOf({ deck: wordsOn(1, deck.map(String)), table: piles }) };
});

const ADDRESS = /^(?:(?:https?:\/\/)?(?:www\.)?greenfelt\.net\/)?klondike(3?)\/?\?(?:.*&)?game=([^&#]*)/;

const greenfelt: Numbering = {
  example: 'greenfelt:7',
  read(text) {
    const [, three, inAddress] = ADDRESS.exec(text) ?? [];
    const digits = inAddress ?? /^greenfelt[:#]?(?!\.)(.*)$/.exec(text)?.[1];
    if (digits === undefined && text.includes('greenfelt.net')) {
      return refuse(
        'That address names no Klondike deal. It should end like "klondike?game=7" or "klondike3?game=7".',
      );
    }
    return dealInRange(digits, [1n, LAST_GREENFELT_DEAL], "greenfelt.net's deals", (number) => ({
      name: `greenfelt:${number}`,
      layout: inRows(greenfeltShuffle(Number(number))),
      rules: three === undefined ? undefined : { draw: three || '1' },
    }));
  },
};

function greenfeltShuffle(seed: number): Card[] {
  const cards = inSuits('CDHS');
  let state = seed;
  for (let step = 0; step < 7 * cards.length; step++) {
    state = (16_807 * state) % 2_147_483_647;
    const [one, other] = [step % cards.length, state % cards.length];
    [cards[one], cards[other]] = [itemAt(cards, other), itemAt(cards, one)];
  }
  return cards;
}

const collection: Numbering = {
  example: 'collection:N',
  read(text) {
    const digits = /^collection:?(.*)$/.exec(text)?.[1] ?? /^#?0*([1-9]\d{20,})$/.exec(text)?.[1];
    return dealInRange(digits, [0n, SEED_COUNT - 1n], "Microsoft Solitaire Collection's seeds", (seed) => {
      let rest = seed;
      const nextDigit: Dice = (base) => {
        const digit = rest % BigInt(base);
        rest /= BigInt(base);
        return Number(digit);
      };
      return { name: `collection:${seed}`, layout: inRows(shuffled(inSuits('SHCD'), nextDigit)) };
    });
  },
};

export const NUMBERINGS = [microsoft, greenfelt, collection];
