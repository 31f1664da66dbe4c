import {
  ACES,
  ALL,
  bitOf,
  CARD_IDS,
  type CardId,
  type Chain,
  chainOf,
  GAP_LANE,
  LANE_BITS,
  lowestCard,
  wholeLanes,
  withoutLowest,
} from '../solver/card-sets.js';
import type { Packed } from '../solver/packed.js';
import type { State } from './state.js';

/** Later waves count as this one. */
const LAST_WAVE = 3;
export const NEVER = LAST_WAVE + 1;

/**
 * How the cards in sight could come free if no move were ever in another's way, with free recycles. A wave plays all
 * that the earlier waves have made possible. In draw 3 this tells a deck that will open up from one that is locked,
 * which a small network cannot work out from the cards' order.
 */
export class Waves {
  /** By card of the deck: the wave in which it can come to the top. */
  readonly reached = new Int8Array(CARD_IDS);
  /** By card, unseen ones too: the wave in which there is a place for it. */
  readonly playable = new Int8Array(CARD_IDS);
  /** Sets of cards, by chain. They only grow. */
  private readonly inReach = new Int32Array(2);
  private readonly withPlace = new Int32Array(2);
  private readonly up = new Int32Array(2);
  private readonly open = new Int32Array(2);

  read(state: State, position: Packed): void {
    const { up, open } = this;
    this.reached.fill(NEVER);
    this.playable.fill(NEVER);
    for (let chain = 0; chain < 2; chain++) {
      this.inReach[chain] = this.withPlace[chain] = 0;
      up[chain] = position.up(chain);
      open[chain] = position.open(chain);
    }
    for (let wave = 0, before = -1; before !== this.total; wave = Math.min(wave + 1, LAST_WAVE)) {
      before = this.total;
      const [up0, up1, open0, open1] = [up[0]!, up[1]!, open[0]!, open[1]!];
      this.reach(state, wave);
      this.play(state, position, 0, up1, open0, wave);
      this.play(state, position, 1, up0, open1, wave);
    }
  }

  /** Whether a card of the deck gets out. */
  isTaken(card: CardId): boolean {
    return card >= 0 && (this.inReach[chainOf(card)]! & this.withPlace[chainOf(card)]! & bitOf(card)) !== 0;
  }

  /** It grows whenever a set does. */
  private get total(): number {
    const { inReach, withPlace, open } = this;
    return inReach[0]! + inReach[1]! + withPlace[0]! + withPlace[1]! + open[0]! + open[1]!;
  }

  /** Taking a card uncovers the one under it, and regroups those behind it. */
  private reach({ deck, place, draw }: State, wave: number): void {
    const { inReach, reached } = this;
    for (let count = 1, takenBefore = 0; count <= deck.length; count++) {
      const card = deck[count - 1]!;
      if (card < 0) continue;
      if (this.isTaken(card)) takenBefore++;
      else if (
        reached[card] === NEVER &&
        (count === deck.length ||
          count % draw <= takenBefore ||
          (count >= place && (count - place) % draw === 0) ||
          this.isTaken(deck[count]!))
      ) {
        reached[card] = wave;
        inReach[chainOf(card)]! |= bitOf(card);
      }
    }
  }

  private play(
    { depths }: State,
    position: Packed,
    chain: Chain,
    otherUp: number,
    lanes: number,
    wave: number,
  ): void {
    const { withPlace, up, open } = this;
    const table = position.table(chain);
    const fits = lanes >> LANE_BITS;
    const raised = ((otherUp << LANE_BITS) | ACES) & ALL & (~table | lanes);
    for (let cards = (raised | fits) & ~withPlace[chain]!; cards !== 0; cards = withoutLowest(cards)) {
      const card = lowestCard(chain, cards);
      this.playable[card] = wave;
      if (position.isBase(card) && depths[card] === 0) {
        open[0]! |= GAP_LANE;
        open[1]! |= GAP_LANE;
      }
    }
    withPlace[chain]! |= raised | fits;
    const taken = withPlace[chain]! & this.inReach[chain]!;
    up[chain]! |= raised & (taken | table);
    const uncovered = (wholeLanes(up[chain]! & position.loose(chain)) << LANE_BITS) & wholeLanes(table);
    open[chain]! |= wholeLanes(taken & fits) | uncovered;
  }
}
