import { entryOf } from '../../basics/memo.js';
import { andThen, ok, type Result } from '../../basics/result.js';
import { fingerprint } from '../../basics/text.js';
import {
  type Envelope,
  openEnvelope,
  type Reading,
  writeFormat,
  wrongField,
} from '../../basics/versioned.js';
import { hasUnknownCards } from '../../engine/knowledge.js';
import { type Level, LEVELS } from '../../engine/level.js';
import type { Choices } from '../../engine/option.js';
import type { Position } from '../../engine/position.js';
import {
  type Help,
  HELPS,
  isAtDeadEnd,
  isOver,
  isResigned,
  isWon,
  type Match,
  owesToSolver,
  positionOf,
} from '../../match/match.js';

export const OUTCOMES = ['playing', 'won', 'lost'] as const;

/** How a match stood at one moment. Results are only ever appended; a later one corrects an earlier. */
export type MatchResult = {
  readonly id: string;
  readonly game: string;
  readonly rules: Choices;
  readonly outcome: (typeof OUTCOMES)[number];
  readonly moves: number;
  readonly elapsedMs: number;
  readonly score: number;
  /** Version 1 has none of the fields from here on. */
  readonly help?: readonly Help[];
  readonly deal?: string;
  /** In version 2, the fingerprint of the start of a game with no deal. */
  readonly layout?: string;
  /**
   * From version 3, the fingerprint of every game's start. Only a result that has one is held to the rules
   * that a deal is won once and that bests are without help, so that stored results count as they always did.
   */
  readonly start?: string;
  readonly level?: Level;
  readonly date?: string;
  /** Its place in the history, and the highest place so far, so that the last line alone gives the next. */
  readonly number?: number;
  readonly highest?: number;
};

/** A line of the results file. The statistics count only what follows the last `reset`. */
export type ResultLine = MatchResult | { readonly reset: string };

/** Versions 2 and 3 only add optional fields, so an earlier line opens as it is. */
export const RESULT_VERSION = 3;
const ENVELOPE: Envelope = { name: 'solitaire-result', version: RESULT_VERSION, inWords: 'a result' };

export const writeResult = (line: ResultLine): string => writeFormat(ENVELOPE, line);

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const isOneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const isHelp = isOneOf(HELPS);
const ifGiven =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);

/** Not a schema like the other formats': with 100,000 games, that takes twice as long. */
const CHECKS = Object.entries({
  id: isText,
  game: isText,
  rules: (rules) => typeof rules === 'object' && rules !== null && Object.values(rules).every(isText),
  outcome: isOneOf(OUTCOMES),
  moves: isCount,
  elapsedMs: isCount,
  score: Number.isSafeInteger,
  help: ifGiven((help) => Array.isArray(help) && help.every(isHelp)),
  deal: ifGiven(isText),
  layout: ifGiven(isText),
  start: ifGiven(isText),
  level: ifGiven(isOneOf(LEVELS)),
  date: ifGiven((date) => typeof date === 'string' && /^\d{4}-[01]\d-[0-3]\dT[\d:.]+Z$/.test(date)),
  number: ifGiven(isCount),
  highest: ifGiven(isCount),
} satisfies Record<keyof MatchResult, Check>);

export const readResult = (line: string): Reading<ResultLine> =>
  andThen(openEnvelope(ENVELOPE, line), (fields): Result<ResultLine> => {
    if (typeof fields.reset === 'string') return ok({ reset: fields.reset });
    const wrong = CHECKS.find(([name, check]) => !check(fields[name]));
    return wrong ? wrongField(wrong[0]) : ok(fields as MatchResult);
  });

const startFingerprints = new WeakMap<Position, string>();

/** The same for every try of a deal, however it was opened. */
export const startFingerprint = ({ game, start }: Match): string =>
  entryOf(startFingerprints, start, () => fingerprint(game.writeLayout(start).join('\n')));

function outcomeOf(match: Match): MatchResult['outcome'] {
  if (isWon(match)) return owesToSolver(match) ? 'lost' : 'won';
  return isResigned(match) || isAtDeadEnd(match) ? 'lost' : 'playing';
}

/** Nothing before the first move, when a game does not count yet, or for one that mirrors real cards. */
export function resultOf(match: Match): MatchResult | undefined {
  const { id, game, deal, start, level, help, history } = match;
  if (history.isBlank || hasUnknownCards(start)) return undefined;
  return {
    id,
    game: game.kind.name,
    rules: game.rules,
    outcome: outcomeOf(match),
    moves: history.line.size,
    elapsedMs: Math.round(match.elapsedMs),
    score: scoreEarned(match),
    help,
    deal,
    start: startFingerprint(match),
    level,
  };
}

/** What the solver plays does not add to the player's score or balance. */
function scoreEarned(match: Match): number {
  if (!owesToSolver(match)) return positionOf(match).score;
  for (const step of match.history.line) if (!step.owesToSolver) return step.position.score;
  return match.start.score;
}

/** Whether the player has played a game that counts to its end. */
export const hasPlayedOut = (match: Match): boolean =>
  (isOver(match) || isAtDeadEnd(match)) && !match.history.line.isEmpty && !hasUnknownCards(match.start);
