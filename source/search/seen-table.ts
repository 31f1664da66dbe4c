/** With its index and the arrays it has outgrown, a full table keeps the process under 512 MB. */
const MOST_BYTES = 220 * 2 ** 20;
/** Most searches need only a few hundred entries. */
const FIRST_CAPACITY = 256;
/** From here the table takes all its room at once: untouched pages cost nothing, but copies do. */
const LAST_COPIED_CAPACITY = 2 ** 18;

/** A slot holds an entry's number plus one, under a few bits of its hash that spare most key comparisons. */
const ENTRY_MASK = 2 ** 25 - 1;

/** Wiping slots for the next search costs little beside the last one's work, and spares growing them again. */
const KEPT_SLOTS = 4096;
const SLOTS_KEPT_AN_ENTRY = 64;

export const ABSENT = -1;

/**
 * A hash table of packed positions, with exact keys. Write a position into `key`, then `find` or `add` it.
 * Entries are numbered as they arrive, and each has a few words for the search's own use.
 */
export class SeenTable {
  readonly key: Int32Array;
  size = 0;
  private readonly keyWords: number;
  private readonly stride: number;
  private readonly mostEntries: number;
  private entries: Int32Array;
  /** Open addressing; 0 is a free slot. */
  private slots = new Int32Array(FIRST_CAPACITY * 2);

  /** `key` is the array in which positions will be written, or only its length. */
  constructor(key: Int32Array | number, valueWords: number, mostBytes = MOST_BYTES) {
    this.key = typeof key === 'number' ? new Int32Array(key) : key;
    this.keyWords = this.key.length;
    this.stride = this.keyWords + valueWords;
    this.mostEntries = Math.floor(mostBytes / Int32Array.BYTES_PER_ELEMENT / this.stride);
    this.entries = new Int32Array(FIRST_CAPACITY * this.stride);
  }

  get isFull(): boolean {
    return this.size >= this.mostEntries;
  }

  /** Empties it for another search. It keeps its entries' memory, as allocating costs more than a short search. */
  clear(): void {
    this.entries.fill(0, 0, this.size * this.stride);
    const isOversized = this.slots.length > Math.max(KEPT_SLOTS, this.size * SLOTS_KEPT_AN_ENTRY);
    this.slots = isOversized ? new Int32Array(KEPT_SLOTS) : this.slots.fill(0);
    this.size = 0;
  }

  find(): number {
    return (this.slots[this.slotOfKey(hash(this.key, 0, this.keyWords))]! & ENTRY_MASK) - 1;
  }

  /** The key's entry, which starts with values of 0 if it is new. Check `isFull` first. */
  add(): number {
    const hashed = hash(this.key, 0, this.keyWords);
    const slot = this.slotOfKey(hashed);
    if (this.slots[slot] !== 0) return (this.slots[slot]! & ENTRY_MASK) - 1;
    const entry = this.size++;
    const start = entry * this.stride;
    if (start === this.entries.length) this.growEntries();
    const { key, keyWords, entries } = this;
    for (let word = 0; word < keyWords; word++) entries[start + word] = key[word]!;
    this.slots[slot] = (hashed & ~ENTRY_MASK) | (entry + 1);
    if (this.size > this.slots.length * 0.7) this.growSlots();
    return entry;
  }

  /** Copies an entry's key into `key`. */
  recall(entry: number): void {
    const { key, keyWords, entries } = this;
    const start = entry * this.stride;
    for (let word = 0; word < keyWords; word++) key[word] = entries[start + word]!;
  }

  value(entry: number, word: number): number {
    return this.entries[entry * this.stride + this.keyWords + word]!;
  }

  setValue(entry: number, word: number, value: number): void {
    this.entries[entry * this.stride + this.keyWords + word] = value;
  }

  /** The slot that holds the key, or the free one where it would go. */
  private slotOfKey(hashed: number): number {
    const { key, keyWords, entries, slots, stride } = this;
    const mask = slots.length - 1;
    for (let slot = hashed & mask; ; slot = (slot + 1) & mask) {
      const content = slots[slot]!;
      if (content === 0) return slot;
      if ((content ^ hashed) & ~ENTRY_MASK) continue;
      const start = ((content & ENTRY_MASK) - 1) * stride;
      let word = 0;
      while (word < keyWords && entries[start + word] === key[word]) word++;
      if (word === keyWords) return slot;
    }
  }

  private growEntries(): void {
    const capacity = this.size > LAST_COPIED_CAPACITY ? this.mostEntries : (this.size - 1) * 4;
    const larger = new Int32Array(capacity * this.stride);
    larger.set(this.entries);
    this.entries = larger;
  }

  private growSlots(): void {
    const slots = new Int32Array(this.slots.length * 2);
    const mask = slots.length - 1;
    for (let entry = 0; entry < this.size; entry++) {
      const hashed = hash(this.entries, entry * this.stride, this.keyWords);
      let slot = hashed & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hashed & ~ENTRY_MASK) | (entry + 1);
    }
    this.slots = slots;
  }
}

function hash(words: Int32Array, start: number, count: number): number {
  let mixed = 0;
  for (let word = start; word < start + count; word++) {
    mixed = Math.imul(mixed ^ words[word]!, 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}
