import { KEY_ACTIONS } from '../../app/commands.js';
import type { Choices } from '../../engine/option.js';
import { DECK, DISCARD, SUIT_PILES } from '../../engine/pile.js';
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
 * A pile's key is its address. A pile gets a spare letter, the same in `quick` as in `vim`, if its address is
 * longer than one key, or is shared with other piles as FreeCell's cells share theirs.
 */
export function pileKeys(views: readonly PileView[], settings: Choices): PileKeys {
  const piles = new Map<string, number[]>();
  if (!hasPileKeys(settings)) return { piles, labels: [] };
  const bound = keyMap(settings, KEY_ACTIONS);
  const taken = new Set([
    ...bound.keys(),
    ...keyMap({ keys: 'vim' }, KEY_ACTIONS).keys(),
    DISCARD,
    SUIT_PILES,
    ...views.map(({ address }) => address),
  ]);
  const spare = LETTERS.filter((letter) => !taken.has(letter));
  const add = (key: string | undefined, index: number): string | undefined => {
    if (key === undefined || bound.has(key)) return undefined;
    piles.set(key, [...(piles.get(key) ?? []), index]);
    return key;
  };
  const labels = views.map(({ address }, index) => {
    if (address === DECK) {
      return [...bound].find(([key, { name }]) => name === 'draw' && key.length === 1)?.[0];
    }
    const shared = address.length === 1 ? add(address, index) : undefined;
    const isOneOfSeveral =
      address !== SUIT_PILES && views.filter((each) => each.address === address).length > 1;
    return shared === undefined || isOneOfSeveral ? add(spare.shift(), index) : shared;
  });
  return { piles, labels };
}
