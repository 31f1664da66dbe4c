export type Exploration<P> = {
  readonly next: (position: P) => readonly P[];
  /** Equal for positions that offer the same moves. */
  readonly key: (position: P) => string;
  readonly isProgress: (position: P) => boolean;
  /** With more positions than this within reach, the answer is no. It keeps the check instant. */
  readonly limit: number;
};

/** Whether everything within reach of a position only goes in circles. */
export function isDeadEnd<P>(start: P, { next, key, isProgress, limit }: Exploration<P>): boolean {
  const seen = new Map([[key(start), start]]);
  // A Map's iterator also visits the entries that are added on the way.
  for (const position of seen.values()) {
    if (isProgress(position)) return false;
    for (const following of next(position)) seen.set(key(following), following);
    if (seen.size > limit) return false;
  }
  return true;
}
