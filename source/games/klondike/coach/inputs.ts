import { KING } from '../../../cards/card.js';
import { NO_INPUT } from '../../../search/network.js';
import {
  bitOf,
  CARD_IDS,
  cardAt,
  chainOf,
  countCards,
  KINGS,
  LANE_BITS,
  laneOf,
  lowestCard,
  WORD_BITS,
  wholeLanes,
  withoutLowest,
} from '../solver/card-sets.js';
import { UNLIMITED_RECYCLES } from '../solver/pack.js';
import { Packed, UP } from '../solver/packed.js';
import { surelySafe } from '../solver/safe-cards.js';
import { BLIND_DEAL, type State } from './state.js';
import { NEVER, Waves } from './waves.js';

/* What the network is told of a state. Each chain is one half. A change here needs `npm run tune`. */

/** Where a card is. A base adds the number of cards under it. */
const IS_UP = 0;
const LOOSE = 1;
const NOT_SEEN = 2;
const IN_REACH = 3;
const OUT_OF_REACH = 4;
const BASE = 5;
const DEEPEST = 6;
const PLACES = BASE + DEEPEST + 1;
/** For a pair of twins, all bases with cards under them count alike. */
const PAIRS = ((BASE + 2) * (BASE + 3)) / 2;
/** A card is next for its suit pile, or else has 0 to 4 or more cards before it that are unseen or cover one. */
const DISTANCES = 6;
/** How a card could find a parent: at once, by deck cards in reach or out of it, by two unseen cards or one, or hardly. */
const AT_ONCE = 0;
const BY_DECK = 1;
const BY_FAR_DECK = 2;
const BY_TWO_UNSEEN = 3;
const BY_ONE_UNSEEN = 4;
const HARDLY = 5;
const WAYS = HARDLY + 1;
const WAVES = NEVER + 1;
const MOST_TURNS = 5;
/** Steps from none of the unseen cards having a place to all of them. */
const SHARES = 7;
const MOST_COUNTED = 24;
const COUNTS = MOST_COUNTED + 1;
const HALF_COUNTS = MOST_COUNTED / 2 + 1;
/** With more recycles left than this, they are as good as free. */
export const FEW_RECYCLES = 4;

let inputCount = NO_INPUT + 1;
/** Numbers a group of inputs, and gives its first. */
const group = (size: number): number => (inputCount += size) - size;
const CARD = group(KING * PLACES * DISTANCES);
const TWINS = group(KING * PAIRS);
const TWINS_AND_PARENTS = group(PAIRS * PAIRS);
const KINGS_AND_GAPS = group(PAIRS * 4);
const DECK_RANK = group(KING * 7 * 4);
const DECK_USE = group(4 * 4 * 4 * 2 * 4);
const WAY_OUT = group((DEEPEST + 2) * WAYS * 8);
const FACE_DOWN = group(COUNTS);
const AWAITED = group(DEEPEST + 2);
const DECK_UNSEEN = group(COUNTS);
const DECK_SIZE = group(COUNTS);
const DRAWS_LEFT = group((FEW_RECYCLES + 1) * COUNTS);
const ROOM = group(8 * 5);
const DECK_WAVES = group(KING * WAVES * WAVES);
const BASE_WAVE = group((DEEPEST + 1) * WAVES * 4);
const UNSEEN_WAVE = group(KING * WAVES);
const TURNS_AND_LOCKED = group((MOST_TURNS + 1) * HALF_COUNTS);
const UNSEEN_WITH_PLACE = group((SHARES + 1) * HALF_COUNTS);
export const INPUT_COUNT = inputCount;

/** Where each kind of input stands in a half's list. */
const AT_TWINS = WORD_BITS;
const AT_PARENTS = AT_TWINS + KING;
/** Where there are waves, a card that is unseen or a base has its wave here. */
const AT_DECK_RANK = AT_PARENTS + KING;
/** A card has a use or its waves if it is in the deck, and a way out if it is unseen or a base. */
const AT_USE = AT_DECK_RANK + WORD_BITS;
const AT_TOTALS = AT_USE + WORD_BITS;
const HALF = AT_TOTALS + 7;
export const INPUTS_ON = 2 * HALF;

const inputs = new Int16Array(INPUTS_ON);
const places = new Int8Array(CARD_IDS);
const distances = new Int8Array(CARD_IDS);
const position = new Packed();
const waves = new Waves();

/** The list is written over by the next call. */
export function inputsOf(state: State, hasFewPasses: boolean): Int16Array {
  const isDeckFree = state.draw === 1 && !hasFewPasses;
  raiseWhatCostsNothing(state, isDeckFree);
  inputs.fill(NO_INPUT);
  if (!isDeckFree) describeDeck(state, hasFewPasses);
  if (!isDeckFree && !hasFewPasses) describeWaves(state);
  describeCards(state, isDeckFree);
  describeTwins(0);
  describeTwins(1);
  describeWaysOut(0);
  describeWaysOut(1);
  describeTotals(state, hasFewPasses);
  return inputs;
}

/** So that a safe move, or one that can be undone, changes no input. */
function raiseWhatCostsNothing(state: State, isDeckFree: boolean): void {
  state.position.copyInto(position);
  for (let chain = 0, idle = 0; idle < 2; chain ^= 1) {
    const wanted = position.wanted(chain);
    let cards = wanted & position.table(chain);
    if (cards !== 0) cards &= position.open(chain);
    if (isDeckFree) cards |= wanted & position.deck(chain);
    if (cards !== 0) cards &= position.loose(chain) | surelySafe(position, chain);
    idle++;
    for (; cards !== 0 && idle > 0; cards &= cards - 1) {
      const card = lowestCard(chain, cards);
      if (position.isBase(card) && state.depths[card]! > 0) continue;
      position.take(card + UP, BLIND_DEAL);
      idle = 0;
    }
  }
}

const playableIn = (chain: number): number => position.wanted(chain) | (position.open(chain) >> LANE_BITS);
/** The cards that a base could lie on or follow up. */
const neededIn = (chain: number): number =>
  ((wholeLanes(position.bases(chain)) << LANE_BITS) & ~position.open(chain)) |
  (position.bases(1 - chain) >> LANE_BITS);

function describeDeck({ deck, draw, recycles, place }: State, hasFewPasses: boolean): void {
  const playable = [playableIn(0), playableIn(1)];
  const needed = [neededIn(0), neededIn(1)];
  const hasRecycle = !hasFewPasses || recycles > 0;
  let takersBefore = 0;
  for (let count = 1; count <= deck.length; count++) {
    const card = deck[count - 1]!;
    if (card < 0) continue;
    const chain = chainOf(card);
    const isLast = count === deck.length;
    const ahead = count - place;
    // 0 is on top, 1 comes to the top, 2 and 3 are passed over, and 4 to 6 lie ever deeper in the discard.
    const now =
      ahead > 0 ? 1 + (isLast ? 0 : ahead % draw) : ahead === 0 ? 0 : ahead === -1 ? 4 : ahead >= -3 ? 5 : 6;
    // How many cards before it must leave for it to come to the top in the next pass; 3 if there is none.
    const next = !hasRecycle ? 3 : isLast ? 0 : count % draw;
    const isInReach = now <= 1 || next === 0;
    const isPlayable = (playable[chain]! & bitOf(card)) !== 0;
    const use = Number(isPlayable) + (needed[chain]! & bitOf(card) ? 2 : 0);
    const at = chain * HALF + (card & 31);
    places[card] = isInReach ? IN_REACH : OUT_OF_REACH;
    inputs[at + AT_DECK_RANK] = DECK_RANK + (laneOf(card) * 7 + now) * 4 + next;
    inputs[at + AT_USE] =
      DECK_USE +
      (((use * 4 + next) * 4 + Math.min(takersBefore, 3)) * 2 + Number(now <= 1)) * 4 +
      Math.min(Math.floor((count - 1) / 6), 3);
    if (isPlayable && isInReach) takersBefore++;
  }
}

const halfCount = (count: number): number => Math.min(count, MOST_COUNTED) >> 1;

/** It says more of the deck's cards than their use does, and takes its place. */
function describeWaves(state: State): void {
  const { reached, playable } = waves;
  waves.read(state, position);
  let [locked, turns, withPlace] = [0, 0, 0];
  for (let chain = 0; chain < 2; chain++) {
    const waiting = position.deck(chain) | position.bases(chain) | position.hidden(chain);
    for (let cards = waiting; cards !== 0; cards = withoutLowest(cards)) {
      const card = lowestCard(chain, cards);
      const [at, lane, wave] = [chain * HALF + (card & 31), laneOf(card), playable[card]!];
      if (position.isInDeck(card)) {
        inputs[at + AT_USE] = DECK_WAVES + (lane * WAVES + reached[card]!) * WAVES + wave;
        places[card] = reached[card] === NEVER ? OUT_OF_REACH : IN_REACH;
        if (!waves.isTaken(card)) locked++;
      } else if (position.isBase(card)) {
        const depth = Math.min(state.depths[card]!, DEEPEST);
        inputs[at + AT_DECK_RANK] = BASE_WAVE + (depth * WAVES + wave) * 4 + (lane >> 2);
        if (wave !== NEVER && depth > 0) turns++;
      } else {
        inputs[at + AT_DECK_RANK] = UNSEEN_WAVE + lane * WAVES + wave;
        if (wave !== NEVER) withPlace++;
      }
    }
  }
  const unseen = state.unseenCount;
  const share = Math.floor((SHARES * withPlace) / Math.max(unseen, 1));
  for (let at = AT_TOTALS; at < INPUTS_ON; at += HALF) {
    inputs[at + 5] = TURNS_AND_LOCKED + Math.min(turns, MOST_TURNS) * HALF_COUNTS + halfCount(locked);
    inputs[at + 6] = UNSEEN_WITH_PLACE + share * HALF_COUNTS + halfCount(unseen);
  }
}

function describeCards({ depths }: State, isDeckFree: boolean): void {
  for (let suit = 0; suit < 4; suit++) {
    const height = position.suitHeight(suit);
    for (let lane = 0, inTheWay = 0; lane < KING; lane++) {
      const card = cardAt(suit, lane);
      const chain = chainOf(card);
      const bit = bitOf(card);
      let place = LOOSE;
      if (lane < height) place = IS_UP;
      else if (position.hidden(chain) & bit) place = NOT_SEEN;
      else if (position.deck(chain) & bit) place = isDeckFree ? IN_REACH : places[card]!;
      else if (position.bases(chain) & bit) place = BASE + Math.min(depths[card]!, DEEPEST);
      places[card] = place;
      const distance = lane <= height ? 0 : Math.min(1 + inTheWay, DISTANCES - 1);
      distances[card] = distance;
      inputs[chain * HALF + (card & 31)] = CARD + (lane * PLACES + place) * DISTANCES + distance;
      if (place === NOT_SEEN || place > BASE) inTheWay++;
    }
  }
}

const looseKings = (): number =>
  countCards(position.loose(0) & KINGS) + countCards(position.loose(1) & KINGS);

function describeTwins(chain: number): void {
  let parents = 0;
  for (let lane = KING - 1; lane >= 0; lane--) {
    const one = Math.min(places[chain * 32 + 2 * lane]!, BASE + 1);
    const other = Math.min(places[chain * 32 + 2 * lane + 1]!, BASE + 1);
    const pair = one > other ? ((one * (one + 1)) >> 1) + other : ((other * (other + 1)) >> 1) + one;
    inputs[chain * HALF + AT_TWINS + lane] = TWINS + lane * PAIRS + pair;
    inputs[chain * HALF + AT_PARENTS + lane] =
      lane === KING - 1
        ? KINGS_AND_GAPS + pair * 4 + Math.min(position.clearedPiles - looseKings(), 3)
        : TWINS_AND_PARENTS + pair * PAIRS + parents;
    parents = pair;
  }
}

const isWaiting = (place: number): boolean => place === NOT_SEEN || place >= BASE;

function describeWaysOut(chain: number): void {
  const fits = position.open(chain) >> LANE_BITS;
  let way = HARDLY;
  for (let lane = KING - 1; lane >= 0; lane--) {
    const first = chain * 32 + 2 * lane;
    if (fits & bitOf(first)) way = AT_ONCE;
    for (let card = first; card <= first + 1; card++) {
      const place = places[card]!;
      if (!isWaiting(place)) continue;
      const flags =
        Number(isWaiting(places[card ^ 1]!)) + (distances[card]! <= 1 ? 2 : 0) + (lane === KING - 1 ? 4 : 0);
      const depth = place === NOT_SEEN ? 0 : 1 + place - BASE;
      inputs[chain * HALF + AT_USE + (card & 31)] = WAY_OUT + (depth * WAYS + way) * 8 + flags;
    }
    way = wayOnto(places[first]!, places[first + 1]!, way);
  }
}

/** For the lane below twins that lie in these places, and that would find a parent in this way. */
function wayOnto(one: number, other: number, theirs: number): number {
  const unseen = Number(one === NOT_SEEN) + Number(other === NOT_SEEN);
  const byLuck = unseen === 2 ? BY_TWO_UNSEEN : unseen === 1 ? BY_ONE_UNSEEN : HARDLY;
  if (one === IN_REACH || other === IN_REACH) return Math.min(byLuck, Math.max(BY_DECK, theirs));
  if (one === OUT_OF_REACH || other === OUT_OF_REACH) return Math.min(byLuck, Math.max(BY_FAR_DECK, theirs));
  return byLuck;
}

function describeTotals(state: State, hasFewPasses: boolean): void {
  const { unseenInDeck, deck, discarded, recycles } = state;
  const size = unseenInDeck + countCards(position.deck0) + countCards(position.deck1);
  const passes = recycles === UNLIMITED_RECYCLES ? FEW_RECYCLES : Math.min(recycles, FEW_RECYCLES);
  for (let at = AT_TOTALS; at < INPUTS_ON; at += HALF) {
    inputs[at] = FACE_DOWN + Math.min(state.unseenCount - unseenInDeck, MOST_COUNTED);
    inputs[at + 1] = AWAITED + 1 + Math.min(state.turning, DEEPEST);
    inputs[at + 2] = DECK_UNSEEN + Math.min(unseenInDeck, MOST_COUNTED);
    inputs[at + 3] = DECK_SIZE + Math.min(size, MOST_COUNTED);
    inputs[at + 4] = ROOM + position.clearedPiles * 5 + looseKings();
    if (hasFewPasses) {
      inputs[at + 5] = DRAWS_LEFT + passes * COUNTS + Math.min(deck.length - discarded, MOST_COUNTED);
    }
  }
}
