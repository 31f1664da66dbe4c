import { LAYOUT_LIMIT, pastLimit } from '../../basics/limits.js';
import { sum } from '../../basics/lists.js';
import { ok, refuse, type Result } from '../../basics/result.js';
import { counted } from '../../basics/text.js';
import type { Lines } from '../../engine/formats.js';
import { type Context, gameUnder, type DealFlags } from '../../engine/settings.js';
import type { Unplayed } from '../../match/match.js';
import { dealLines, findDeals, type FoundDeal, notADeal } from '../../notation/files/find-deals.js';
import { type GameMaker, readDeal } from '../../notation/files/read-deal.js';

const FIRST_DEALS_CHECKED = 2;
const HASHES = /(?<!#)##(?!#)/;

/** The deals of a text. Each is read only when it is wanted, so a file of many costs no more than its text. */
export class DealFile {
  private readonly lines: Lines;
  private total: number | undefined;

  constructor(
    text: string,
    private readonly context: Context,
    private readonly given: DealFlags = {},
  ) {
    this.lines = dealLines(text);
    if (!HASHES.test(text)) return;
    // "##" starts a comment, unless the file makes more sense with it as an unknown card.
    const faults = this.faultsIn(this.lines);
    const withCards = faults > 0 || this.lines.length === 0 ? dealLines(text, true) : undefined;
    if (withCards && this.faultsIn(withCards) <= faults) this.lines = withCards;
  }

  get count(): number {
    if (this.total === undefined) {
      this.total = 0;
      for (const deals = this.found(); !deals.next().done;) this.total++;
    }
    return this.total;
  }

  /** Whether it begins as only a deal could, sound or not. */
  get isPlainlyADeal(): boolean {
    const [first] = this.found();
    return first !== undefined && first.format.toldBy !== 'nothing';
  }

  *[Symbol.iterator](): Generator<Result<Unplayed>, undefined> {
    for (const found of this.found()) yield this.open(found);
  }

  /** The one deal of the file, or the one at a place in it, counted from 1. */
  pick(place?: number): Result<Unplayed> {
    let count = 0;
    let opened: Result<Unplayed> = refuse('it holds no cards.');
    for (const found of this.found()) {
      if (++count === place) return this.open(found);
      // What looks like a second deal may be a fault in the only one.
      if (place === undefined && count <= FIRST_DEALS_CHECKED) {
        opened = this.open(found);
        if (!opened.ok) return opened;
      }
    }
    if (count > 1) {
      return refuse(
        `it holds ${count} deals. Choose one: "solitaire --layout FILE --pick N", with N from 1 to ${count}.`,
      );
    }
    return count === 1 && place !== undefined ? refuse('it holds only one deal.') : opened;
  }

  private found(lines = this.lines): Generator<FoundDeal> {
    return findDeals(lines, this.context.games, this.given.kind);
  }

  private faultsIn(lines: Lines): number {
    let faults = 0;
    for (const found of this.found(lines)) faults += Number(!this.open(found).ok);
    return faults;
  }

  private open(found: FoundDeal): Result<Unplayed> {
    const { kind: named, flags } = this.given;
    if (sum(found.lines.map(({ text }) => text.length)) > LAYOUT_LIMIT.most) return pastLimit(LAYOUT_LIMIT);
    const makeGame: GameMaker = (kind, own) => gameUnder(kind, this.context.settings, { ...own, ...flags });
    const read = readDeal(found, makeGame, named);
    const warning = warnOfNumbers(found.numbers);
    if (!read.ok) return warning ? refuse(`${read.reason} Also ${warning}`) : read;
    const { game, start, remark } = read.value;
    return ok({ game, start, deal: undefined, remark, warning });
  }
}

function warnOfNumbers([first, ...others]: Lines): string | undefined {
  const more = others.length > 0 ? ` The same goes for ${counted(others.length, 'later line')}.` : '';
  return first && notADeal(first) + more;
}
