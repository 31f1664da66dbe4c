/** How many of a 32-bit word's bits are set. */
export function countBits(word: number): number {
  const pairs = (word & 0x55555555) + ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The place, from 0, of the lowest bit that is set. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);
