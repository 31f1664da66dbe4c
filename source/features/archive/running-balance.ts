import { sum } from '../../basics/lists.js';
import { remembering } from '../../basics/memo.js';
import type { GameKind } from '../../engine/game.js';
import { findGame } from '../../engine/settings.js';
import { isUnderWay, type Match } from '../../match/match.js';
import type { Ledger, RuleSet } from '../records/ledger.js';
import { resultOf } from '../records/result-line.js';
import type { ResultsLog } from './results-log.js';

/** The balance without the match that it was worked out for, and whether that one's score still adds to it. */
type Standing = { readonly id: string; readonly rest: number; readonly counts: boolean };

/** The balance that `stats` gives, kept up between the keys as the game goes on. */
export class RunningBalance {
  private standing: Standing | undefined;
  private total: number | undefined;
  private workedOutFor = '';
  private isBusy = false;
  private readonly isMoney = remembering(({ game, rules }: RuleSet) => {
    const found = findGame(game, rules, this.games);
    return found.ok && found.value.scoreKind === 'money';
  });

  constructor(
    private readonly results: ResultsLog,
    private readonly games: readonly GameKind[],
  ) {}

  /** After a new deal it gives the last total until it has caught up. */
  totalWith(match: Match): number | undefined {
    const { standing } = this;
    if (standing?.id === match.id) {
      this.total = standing.rest + (standing.counts ? (resultOf(match)?.score ?? 0) : 0);
    }
    return this.total;
  }

  /** Starts work if a result has been written or another match is in play. */
  catchUp(match: Match, onDone: () => void): void {
    const wanted = `${this.results.revision} ${match.id}`;
    if (this.isBusy || wanted === this.workedOutFor) return;
    this.isBusy = true;
    this.workedOutFor = wanted;
    void this.results.readBetweenKeys().then((ledger) => {
      if (!ledger) return;
      this.standing = this.standingOf(match, ledger);
      this.isBusy = false;
      onDone();
    });
  }

  /** `stats` first writes the result of a game that is under way, so that takes the place of its stored one. */
  private standingOf(match: Match, ledger: Ledger): Standing {
    const result = isUnderWay(match) ? resultOf(match) : undefined;
    const counts = result !== undefined && match.game.scoreKind === 'money' && ledger.wouldCount(result);
    const others = ledger.sinceReset.filter(
      ({ ruleSet, result: { id } }) => this.isMoney(ruleSet) && !(counts && id === match.id),
    );
    return { id: match.id, rest: sum(others.map(({ counted }) => counted?.score ?? 0)), counts };
  }
}
