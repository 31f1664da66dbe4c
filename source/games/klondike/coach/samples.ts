import { itemAt } from '../../../basics/lists.js';
import { microsoftDice, shuffled } from '../../../basics/random.js';
import { Card } from '../../../cards/card.js';
import { CARD_IDS, cardsIn, NO_CARD, type CardId } from '../solver/card-sets.js';
import { Packed, type Deal, type Step } from '../solver/packed.js';
import { isFromDeck, type Plan } from './plans.js';
import { QuickSearch } from './quick-search.js';
import type { Situation } from './situation.js';
import type { Costs } from './style.js';

const DEALT_FACE_DOWN = 21;

/** How a sample went: whether it was won, and what the outcome is worth, from 0 to 1. */
export type Outcomes = { readonly wins: number[]; readonly worths: number[] };

/** Ways in which the unseen cards may lie. Sample n is the same whenever the same cards are unseen. */
export class Samples {
  private readonly deal: Deal & { readonly deckOrder: CardId[] };
  /** For each stand-in, the card that the sample puts there; other cards stay. */
  private readonly cardFor = Int8Array.from({ length: CARD_IDS }, (_, card) => card);
  private readonly piled: readonly CardId[];
  private readonly sets = new Packed();
  private readonly start = new Packed();
  private block = -1;
  private cards: CardId[] = [];
  private places: CardId[] = [];

  constructor(
    private readonly situation: Situation,
    private readonly search: QuickSearch,
    private readonly costs: Costs,
    private readonly remembered: Map<string, Outcomes>,
    private readonly pause: () => void,
  ) {
    const { deal, start } = situation;
    this.deal = {
      ...deal,
      beneath: new Int8Array(CARD_IDS),
      depth: new Int8Array(CARD_IDS),
      deckOrder: [...deal.deckOrder],
    };
    this.piled = [0, 1].flatMap((chain) =>
      cardsIn(chain, start.position.hidden(chain) | start.position.bases(chain)),
    );
  }

  /** For each plan, how it goes in each of the first `count` samples. */
  outcomes(plans: readonly Plan[], count: number): Outcomes[] {
    const { situation, remembered } = this;
    const trials = plans.map((plan) => {
      const [before, last] = [itemAt(plan.states, -2), itemAt(plan.steps, -1)];
      // What a base turns over differs from sample to sample, so that step is taken in each.
      const step = !isFromDeck(before, last) ? last : undefined;
      const state = step === undefined ? itemAt(plan.states, -1) : before;
      const key = `${situation.keyOf(state)} ${situation.orderOf(state)} ${step}`;
      if (!remembered.has(key)) remembered.set(key, { wins: [], worths: [] });
      const { discarded } = situation.deck.read(state.position, state.place);
      return { state, step, discarded, ...remembered.get(key)! };
    });
    for (let sample = Math.min(...trials.map(({ wins }) => wins.length)); sample < count; sample++) {
      this.pause();
      this.shuffle(sample);
      for (const { state, step, discarded, wins, worths } of trials) {
        if (wins.length !== sample) continue;
        const isWon = this.search.wins(
          this.inSample(state.position, step),
          this.deal,
          discarded,
          state.recycles,
        );
        wins.push(Number(isWon));
        worths.push(this.worthOfLastSearch(isWon));
      }
    }
    return trials.map(({ wins, worths }) => ({ wins: wins.slice(0, count), worths: worths.slice(0, count) }));
  }

  /** For a plan that turns nothing over, and so goes the same in every sample. */
  mostCardsUp({ states }: Plan): number {
    const { position, place, recycles } = itemAt(states, -1);
    const { deal, deck } = this.situation;
    return this.search.wins(position, deal, deck.read(position, place).discarded, recycles)
      ? Card.all.length
      : this.search.mostUp;
  }

  /** Samples come in blocks, within which every card lies once in every place. That evens the luck out. */
  private shuffle(sample: number): void {
    const { unseen, deal: model, start } = this.situation;
    const { cardFor, deal, sets } = this;
    const block = Math.floor(sample / Math.max(1, unseen.length));
    if (block !== this.block) {
      const roll = microsoftDice(Math.imul(block + 1, 0x9e3779b1));
      [this.block, this.cards, this.places] = [block, shuffled(unseen, roll), shuffled(unseen, roll)];
    }
    sets.hidden0 = sets.hidden1 = sets.deck0 = sets.deck1 = 0;
    for (let index = 0; index < unseen.length; index++) {
      const place = this.places[index]!;
      const card = (cardFor[place] = this.cards[(index + sample) % unseen.length]!);
      if (start.position.isInDeck(place)) sets.toggleDeck(card);
      else sets.toggleHidden(card);
    }
    for (const card of this.piled) {
      const beneath = model.beneath[card]!;
      deal.beneath[cardFor[card]!] = beneath === NO_CARD ? NO_CARD : cardFor[beneath]!;
      deal.depth[cardFor[card]!] = model.depth[card]!;
    }
    for (let index = 0; index < deal.deckOrder.length; index++) {
      deal.deckOrder[index] = cardFor[model.deckOrder[index]!]!;
    }
  }

  private inSample(position: Packed, step: Step | undefined): Packed {
    const { sets } = this;
    const { unseenCards } = this.situation;
    const start = position.copyInto(this.start);
    start.hidden0 = sets.hidden0;
    start.hidden1 = sets.hidden1;
    start.deck0 = (start.deck0 & ~unseenCards[0]) | sets.deck0;
    start.deck1 = (start.deck1 & ~unseenCards[1]) | sets.deck1;
    return step === undefined ? start : start.take(step, this.deal);
  }

  /** A win that took much searching is one that a player might miss, and a loss that got far is nearly a win. */
  private worthOfLastSearch(isWon: boolean): number {
    const { search, costs } = this;
    if (isWon) return 1 - costs.slowWin * search.shareOfLimitUsed;
    if (this.situation.rules.scoring === 'vegas') {
      return ((1 - costs.slowWin) * search.mostUp) / Card.all.length;
    }
    if (!search.style.hasFewPasses) {
      return costs.nearWin * Math.max(0, 1 - search.fewestLeft / DEALT_FACE_DOWN);
    }
    return costs.nearWin * Math.max(0, 1 - search.fewestLeft / 45);
  }
}
