import { dayOf } from '../../basics/days.js';
import { entryOf, remembering } from '../../basics/memo.js';
import { ok, refuse, type Result } from '../../basics/result.js';
import { clockTime, listed, printable, quote, tabulate } from '../../basics/text.js';
import type { GameKind } from '../../engine/game.js';
import { shortDeal } from '../../match/names.js';
import { type GameRecord, type RuleSet, ruleSetTitle, WonDeals } from './ledger.js';
import { type MatchResult, OUTCOMES } from './result-line.js';

export type GameFilter = { readonly game?: string; readonly outcome?: MatchResult['outcome'] };

export const OUTCOME_WORDS = { playing: 'unfinished', won: 'won', lost: 'lost' } as const;

export const filterWords = (games: readonly GameKind[]): string[] => [
  ...games.map(({ name }) => name),
  ...Object.values(OUTCOME_WORDS),
];

export function parseFilter(words: readonly string[], games: readonly GameKind[]): Result<GameFilter> {
  let filter: GameFilter = {};
  for (const word of words) {
    const kind = games.find(({ name }) => name === word);
    const outcome = OUTCOMES.find((each) => each === word || OUTCOME_WORDS[each] === word);
    if (!kind && !outcome) {
      return refuse(`history takes ${listed(filterWords(games), 'or')}, not ${quote(word)}.`);
    }
    filter = { ...filter, ...(kind ? { game: kind.name } : { outcome }) };
  }
  return ok(filter);
}

/** The history as the player reads it, newest first. */
export class GameList {
  private readonly titleOf = remembering((ruleSet: RuleSet) => ruleSetTitle(ruleSet, this.games));
  private wonDeals: Map<RuleSet, WonDeals> | undefined;

  constructor(
    private readonly records: readonly GameRecord[],
    private readonly games: readonly GameKind[],
  ) {}

  matching({ game, outcome }: GameFilter): GameRecord[] {
    return this.records.filter(
      ({ result }) => (!game || result.game === game) && (!outcome || result.outcome === outcome),
    );
  }

  /** Number, date, game, deal, outcome, moves, time and help. */
  cells(record: GameRecord): string[] {
    const { number, date, ruleSet, result } = record;
    return [
      `${number}`,
      date === undefined ? '-' : dayOf(new Date(date)),
      this.titleOf(ruleSet),
      result.deal === undefined
        ? (result.start ?? result.layout)
          ? 'layout'
          : '-'
        : printable(shortDeal(result.deal)),
      this.isWonLater(record) ? 'won later' : OUTCOME_WORDS[result.outcome],
      `${result.moves}`,
      clockTime(result.elapsedMs),
      result.help?.join(', ') ?? '-',
    ];
  }

  lines(filter: GameFilter, most = Infinity): string[] {
    const records = this.matching(filter);
    if (records.length === 0) return [this.records.length === 0 ? 'No games played yet.' : 'No game fits.'];
    const rest = records.length - most;
    return [
      ...tabulate([COLUMN_NAMES, ...records.slice(0, most).map((record) => this.cells(record))]),
      ...(rest > 0 ? [`"solitaire history" also lists the ${rest} before these.`] : []),
    ];
  }

  private isWonLater({ number, ruleSet, result }: GameRecord): boolean {
    if (result.outcome === 'won') return false;
    this.wonDeals ??= this.findWonDeals();
    return (this.wonDeals.get(ruleSet)?.latestWin(result) ?? 0) > number;
  }

  private findWonDeals(): Map<RuleSet, WonDeals> {
    const found = new Map<RuleSet, WonDeals>();
    for (const { ruleSet, result, number } of this.matching({ outcome: 'won' }).reverse()) {
      entryOf(found, ruleSet, () => new WonDeals()).add(result, number);
    }
    return found;
  }
}

export const COLUMN_NAMES = ['No.', 'Date', 'Game', 'Deal', 'Outcome', 'Moves', 'Time', 'Help'];

export const recordAsJson = ({ number, date, result }: GameRecord): string =>
  JSON.stringify({
    number,
    date: date ?? null,
    game: result.game,
    rules: result.rules,
    deal: result.deal ?? null,
    outcome: result.outcome,
    moves: result.moves,
    elapsedMs: result.elapsedMs,
    score: result.score,
  });
