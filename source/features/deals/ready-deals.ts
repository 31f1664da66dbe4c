import * as v from 'valibot';
import type { SizeLimit } from '../../basics/limits.js';
import { itemAt } from '../../basics/lists.js';
import { Count, storedFormat } from '../../basics/versioned.js';
import type { Game } from '../../engine/game.js';
import type { Level } from '../../engine/level.js';
import { gameTitle } from '../../match/names.js';
import type { Platform } from '../../services/platform.js';
import type { StoredFiles } from '../../services/stored-files.js';

/** Names a kind of deal under one set of rules. */
export const wishOf = (game: Game, sort: Level | 'winnable'): string => `${gameTitle(game)}: ${sort}`;

/** Deal numbers that come with the program, by wish. */
export type DealStock = Readonly<Record<string, readonly number[]>>;

type Contents = {
  /** The build of the solver that graded `next`. */
  readonly gradedBy: number;
  readonly next: Readonly<Record<string, number>>;
  /** The numbers of the stock that have been dealt. */
  readonly dealt: readonly number[];
};

const FORMAT = storedFormat<Contents>({
  name: 'solitaire-levels',
  version: 1,
  inWords: 'a list of deals by level',
  schema: v.object({ gradedBy: Count, next: v.record(v.string(), Count), dealt: v.array(Count) }),
});
const LIMIT: SizeLimit = { most: 2 ** 20, inWords: 'the file of levels is at most 1 MiB' };

/**
 * Deals that are known to be winnable or at a level, so that nobody waits for a search: the one that was found
 * last, in this run or an earlier one, and else the stock. Each is struck off in the file before it is dealt, so
 * none is dealt twice.
 */
export class ReadyDeals {
  constructor(
    private readonly stored: StoredFiles,
    private readonly path: string,
    private readonly platform: Pick<Platform, 'solverBuild' | 'randomDealNumber'>,
    private readonly stock: DealStock,
  ) {}

  hasNext(wish: string): boolean {
    return wish in this.read().next;
  }

  /** Gives whether it could be stored. */
  keepNext(wish: string, deal: number): boolean {
    let isKept = false;
    this.stored.exclusively(() => {
      const contents = this.read();
      isKept = this.write({ ...contents, next: { ...contents.next, [wish]: deal } });
    });
    return isKept;
  }

  take(wish: string): number | undefined {
    let taken: number | undefined;
    this.stored.exclusively(() => {
      const [deal, rest] = this.pick(wish, this.read()) ?? [];
      if (rest && this.write(rest)) taken = deal;
    });
    return taken;
  }

  private pick(wish: string, contents: Contents): [deal: number, rest: Contents] | undefined {
    const { [wish]: found, ...next } = contents.next;
    if (found !== undefined) return [found, { ...contents, next }];
    const fresh = this.stock[wish]?.filter((deal) => !contents.dealt.includes(deal)) ?? [];
    if (fresh.length === 0) return undefined;
    const deal = itemAt(fresh, Number(this.platform.randomDealNumber()) % fresh.length);
    return [deal, { ...contents, dealt: [...contents.dealt, deal] }];
  }

  private read(): Contents {
    const gradedBy = this.platform.solverBuild();
    const saved = this.stored.read(this.path, LIMIT, FORMAT.read);
    return saved?.gradedBy === gradedBy ? saved : { gradedBy, next: {}, dealt: saved?.dealt ?? [] };
  }

  /** A failure costs only a search, so the player is not told of it. */
  private write(contents: Contents): boolean {
    const { stored, path } = this;
    return (
      !stored.isProtected(path) && stored.files.write(path, FORMAT.write(contents), { isStored: true }).ok
    );
  }
}
