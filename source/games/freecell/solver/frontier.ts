import { clamp, doubled } from '../../../basics/lists.js';

const SCORES = 4096;
/** A score can fall a little below 0. */
const LOWEST_SCORE = -256;
const FIRST_CAPACITY = 2 ** 12;

const END = -1;

/** The steps that wait to be tried: a list for each whole score, the lowest first, and of those the newest. */
export class Frontier {
  /** Whether a step has been dropped for want of room, so that the search proves nothing. */
  hasOverflowed = false;
  private readonly heads = new Int32Array(SCORES);
  /** Pairs of an item and the next link. */
  private links = new Int32Array(2 * FIRST_CAPACITY);
  private used = 0;
  private firstFree = END;
  private lowest = SCORES;

  constructor(private readonly mostItems: number) {}

  clear(): void {
    this.heads.fill(END);
    [this.used, this.firstFree, this.lowest, this.hasOverflowed] = [0, END, SCORES, false];
  }

  add(score: number, item: number): void {
    const link = this.freeLink();
    if (link === END) return void (this.hasOverflowed = true);
    const list = clamp((score - LOWEST_SCORE) | 0, 0, SCORES - 1);
    this.links[link] = item;
    this.links[link + 1] = this.heads[list]!;
    this.heads[list] = link;
    if (list < this.lowest) this.lowest = list;
  }

  /** Below 0 once there is none. */
  takeBest(): number {
    const { heads, links } = this;
    while (this.lowest < SCORES && heads[this.lowest] === END) this.lowest++;
    if (this.lowest === SCORES) return END;
    const link = heads[this.lowest]!;
    heads[this.lowest] = links[link + 1]!;
    links[link + 1] = this.firstFree;
    this.firstFree = link;
    return links[link]!;
  }

  private freeLink(): number {
    const link = this.firstFree;
    if (link !== END) {
      this.firstFree = this.links[link + 1]!;
      return link;
    }
    if (this.used === 2 * this.mostItems) return END;
    if (this.used === this.links.length) this.links = doubled(this.links);
    return (this.used += 2) - 2;
  }
}
