import type { Success } from '../../basics/result.js';
import { fingerprint } from '../../basics/text.js';
import { hasUnknownCards } from '../../engine/knowledge.js';
import { type Level, LEVELS } from '../../engine/level.js';
import type { Choices } from '../../engine/option.js';
import { type Help, HELPS, isWon, type Match, owesToSolver, positionOf } from '../match.js';
import {
  type Envelope,
  type Fields,
  openEnvelope,
  type Reading,
  writeFormat,
  wrongField,
} from './versioned.js';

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
  /** For a game with no deal, a fingerprint of its start. */
  readonly layout?: string;
  readonly level?: Level;
  readonly date?: string;
  /** Its place in the history, and the highest place so far, so that the last line alone gives the next. */
  readonly number?: number;
  readonly highest?: number;
};

/** A line of the results file. The statistics count only what follows the last `reset`. */
export type ResultLine = MatchResult | { readonly reset: string };

/** Version 2 only adds fields, so it needs no migration. */
const FORMAT: Envelope = { name: 'solitaire-result', version: 2, inWords: 'a result' };

export const writeResult = (line: ResultLine): string => writeFormat(FORMAT, line);

export function readResult(line: string): Reading<ResultLine> {
  const fields = openEnvelope(FORMAT, line);
  if (!fields.ok) return fields;
  const wrong = typeof fields.value.reset === 'string' ? undefined : firstWrongField(fields.value);
  return wrong === undefined ? (fields as Success<ResultLine>) : wrongField(wrong);
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
const isAmong = (values: readonly unknown[], value: unknown): boolean => values.includes(value);

/** By hand, since a schema takes longer than the parsing, and there may be hundreds of thousands of lines. */
function firstWrongField(fields: Fields): string | undefined {
  const { rules, help, deal, layout, level, date, number, highest } = fields;
  if (!isText(fields.id)) return 'id';
  if (!isText(fields.game)) return 'game';
  if (typeof rules !== 'object' || rules === null || !Object.values(rules).every(isText)) return 'rules';
  if (!isAmong(OUTCOMES, fields.outcome)) return 'outcome';
  if (!isCount(fields.moves)) return 'moves';
  if (!isCount(fields.elapsedMs)) return 'elapsedMs';
  if (!Number.isSafeInteger(fields.score)) return 'score';
  if (help !== undefined && !(Array.isArray(help) && help.every((each) => isAmong(HELPS, each)))) {
    return 'help';
  }
  if (deal !== undefined && !isText(deal)) return 'deal';
  if (layout !== undefined && !isText(layout)) return 'layout';
  if (level !== undefined && !isAmong(LEVELS, level)) return 'level';
  if (date !== undefined && !(typeof date === 'string' && /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(date))) {
    return 'date';
  }
  if (number !== undefined && !isCount(number)) return 'number';
  return highest !== undefined && !isCount(highest) ? 'highest' : undefined;
}

/** Nothing before the first move, when a game does not count yet, or for one that mirrors real cards. */
export function resultOf(match: Match): MatchResult | undefined {
  const { id, game, deal, start, level, help, history } = match;
  if (history.isBlank || hasUnknownCards(start)) return undefined;
  return {
    id,
    game: game.kind.name,
    rules: game.rules,
    outcome: !isWon(match) ? 'playing' : owesToSolver(match) ? 'lost' : 'won',
    moves: history.line.size,
    elapsedMs: Math.round(match.elapsedMs),
    score: scoreEarned(match),
    help,
    deal,
    layout: deal === undefined ? fingerprint(game.writeLayout(start).join('\n')) : undefined,
    level,
  };
}

/** What the solver plays does not add to the player's score or balance. */
function scoreEarned(match: Match): number {
  if (!owesToSolver(match)) return positionOf(match).score;
  for (const step of match.history.line) if (!step.owesToSolver) return step.position.score;
  return match.start.score;
}
