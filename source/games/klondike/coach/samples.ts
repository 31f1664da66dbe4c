import { BoundedMap, entryOf } from '../../../basics/memo.js';
import { SampledOrders } from '../../../search/samples.js';
import { CARD_IDS, type CardId, cardsIn, NO_CARD } from '../solver/card-sets.js';
import { cardOfStep, type Deal, Packed } from '../solver/packed.js';
import type { QuickSearch } from '../solver/quick/quick-search.js';
import { BLIND_DEAL, NOT_TURNING, type State, UNSEEN } from './state.js';

const MOST_REMEMBERED = 2000;

/** Tries states on sampled orders of the unseen cards. */
export class Samples {
  private readonly remembered = new BoundedMap<string, number[]>(MOST_REMEMBERED);
  private readonly beneath = new Int8Array(CARD_IDS);
  private readonly depth = new Int8Array(CARD_IDS);
  private readonly start = new Packed();

  constructor(
    private readonly search: QuickSearch,
    private readonly pause: () => void,
  ) {}

  /** In each of the first so many samples, which are the same for all the plans from one state. */
  worths(state: State, count: number): number[] {
    const { remembered, beneath, depth } = this;
    const leaving = state.turning === NOT_TURNING ? NO_CARD : cardOfStep(state.step);
    const worths = entryOf(remembered, `${state.key} ${leaving}`, (): number[] => []);

    this.pause();
    const { position } = state.turning === NOT_TURNING ? state : (state.parent ?? state);
    const bases = [...cardsIn(0, position.bases0), ...cardsIn(1, position.bases1)];
    const deckOrder = [...state.deck];
    const deal: Deal = { beneath, depth, weight: BLIND_DEAL.weight, deckOrder, draw: state.draw };
    const orders = new SampledOrders(state.unseen);
    while (worths.length < count) {
      const cards = orders.at(worths.length);
      const start = state.position.copyInto(this.start);
      this.layUnder(bases, state.depths, cards);
      for (let index = 0; cards.length > 0; index++) {
        if (state.deck[index] !== UNSEEN) continue;
        const card = (deckOrder[index] = cards.pop()!);
        start.toggleHidden(card);
        start.toggleDeck(card);
      }
      if (leaving !== NO_CARD) start.turn(beneath[leaving]!, deal);
      worths.push(this.search.worthOf(start, deal, state.place, state.recycles));
    }
    return worths.slice(0, count);
  }

  private layUnder(bases: readonly CardId[], depths: Int8Array, cards: CardId[]): void {
    for (const base of bases) {
      for (let card = base, depth = depths[base]!; depth >= 0; depth--) {
        this.depth[card] = depth;
        card = this.beneath[card] = depth > 0 ? cards.pop()! : NO_CARD;
      }
    }
  }
}
