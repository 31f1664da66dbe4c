import { KEY_ACTIONS } from '../../app/commands.js';
import type { Choices } from '../../engine/option.js';
import { type Address, DECK, DISCARD, SUIT_PILES } from '../../engine/pile.js';
import { hasPileKeys, keyMap } from '../../features/settings/bindings.js';
import type { PileView } from '../../match/view.js';

export type PileKeys = {
  /** The piles that a key stands for. */
  readonly piles: ReadonlyMap<string, readonly number[]>;
  /** The key that each pile shows. */
  readonly labels: ReadonlyArray<string | undefined>;
};

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/**
 * A pile's key is its address. A pile gets a letter, the same in `quick` as in `vim`, if its address is longer than
 * one key, or is shared with other piles as FreeCell's cells share theirs: its usual letter, or else a spare one.
 * In tiers a card's key is its column's number, as no two free cards share a column.
 */
export function pileKeys(views: readonly PileView[], settings: Choices): PileKeys {
  if (!hasPileKeys(settings)) return { piles: new Map(), labels: [] };
  const hasDeck = views.some(({ address }) => address === DECK);
  const actions = KEY_ACTIONS.filter(({ needs }) => hasDeck || (needs !== 'deck' && needs !== 'discard'));
  const bound = keyMap(settings, actions);
  const taken = new Set([...bound.keys(), ...keyMap({ keys: 'vim' }, actions).keys(), DISCARD, SUIT_PILES]);
  const spare = LETTERS.filter(
    (each) => !taken.has(each) && !views.some(({ address, letter }) => each === address || each === letter),
  );
  const isKey = (address: Address): boolean => address.length === 1 && !bound.has(address);
  const ownKeys = views.map(({ address, ownAddress, letter, isOutOfPlay, isInTiers, column }) => {
    if ((address === DECK && letter === undefined) || isOutOfPlay) return undefined;
    if (isInTiers) return `${(Math.floor(column) + 1) % 10}`;
    if (address === DISCARD) return isKey(address) ? address : spare.shift();
    if (letter !== undefined && !taken.has(letter)) return letter;
    return isKey(ownAddress) ? ownAddress : spare.shift();
  });

  const piles = new Map<string, number[]>();
  // The key line lists the keys in this order, which in tiers must be that of the base.
  const entries = [...views.entries()].sort(([, a], [, b]) =>
    a.isInTiers && b.isInTiers ? b.row - a.row : 0,
  );
  for (const [index, { address, isInTiers }] of entries) {
    const sharedKey = !isInTiers && isKey(address) && !ownKeys.includes(address) ? address : undefined;
    for (const key of [ownKeys[index], sharedKey]) {
      if (key !== undefined) piles.set(key, [...(piles.get(key) ?? []), index]);
    }
  }
  const drawKey = [...bound].find(([key, { name }]) => name === 'draw' && key.length === 1)?.[0];
  return {
    piles,
    labels: views.map(({ address }, index) => ownKeys[index] ?? (address === DECK ? drawKey : undefined)),
  };
}
