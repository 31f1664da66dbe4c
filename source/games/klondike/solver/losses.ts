import { ABSENT, SeenTable } from '../../../search/seen-table.js';
import { DeckReach } from './deck-reach.js';
import { KEY_WORDS, writeKey } from './pack.js';
import type { Packed } from './packed.js';

/** Beside the deck cards, in an entry's first word. */
const RECYCLE_TRIED = 1 << 30;

/**
 * Proven losses. The place in the deck is not part of the key: an entry lists the deck cards that lose when
 * they are the next to be taken, so a visit from another place tries only the rest.
 */
export class Losses {
  /** Many a search wins before it has lost anywhere. */
  private table: SeenTable | undefined;

  constructor(private readonly mostBytes?: number) {}

  /** The part of the reach that is not known to lose; nothing if the position is lost. */
  untried(position: Packed, reach: DeckReach): DeckReach | undefined {
    const { table } = this;
    if (!table) return reach;
    writeKey(table.key, position, reach.recycles);
    const entry = table.find();
    if (entry === ABSENT) return reach;
    const cards0 = reach.cards0 & position.deck0 & ~table.value(entry, 0);
    const cards1 = reach.cards1 & position.deck1 & ~table.value(entry, 1);
    const mayRecycle = reach.mayRecycle && !(table.value(entry, 0) & RECYCLE_TRIED);
    return cards0 || cards1 || mayRecycle
      ? new DeckReach(cards0, cards1, reach.recycles, mayRecycle)
      : undefined;
  }

  /** False if there is no room left. */
  record(position: Packed, reach: DeckReach): boolean {
    const table = (this.table ??= new SeenTable(KEY_WORDS, 2, this.mostBytes));
    if (table.isFull) return false;
    writeKey(table.key, position, reach.recycles);
    const entry = table.add();
    table.setValue(entry, 0, table.value(entry, 0) | reach.cards0 | (reach.mayRecycle ? RECYCLE_TRIED : 0));
    table.setValue(entry, 1, table.value(entry, 1) | reach.cards1);
    return true;
  }
}
