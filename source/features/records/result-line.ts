import * as v from 'valibot';
import { ok } from '../../basics/result.js';
import { fingerprint } from '../../basics/text.js';
import { hasUnknownCards } from '../../engine/knowledge.js';
import { type Level, LEVELS } from '../../engine/level.js';
import type { Choices } from '../../engine/option.js';
import type { Position } from '../../engine/position.js';
import {
  type Help,
  HELPS,
  isAtDeadEnd,
  isWon,
  type Match,
  owesToSolver,
  positionOf,
} from '../../match/match.js';
import {
  ChoicesSchema,
  Count,
  type Envelope,
  type Format,
  readFormat,
  type Reading,
  writeFormat,
} from '../../basics/versioned.js';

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
const ENVELOPE: Envelope = { name: 'solitaire-result', version: 3, inWords: 'a result' };
const DATE = '\\d{4}-[01]\\d-[0-3]\\dT[\\d:.]+Z';
const HelpSchema = v.array(v.picklist(HELPS));

const FORMAT: Format<MatchResult> = {
  ...ENVELOPE,
  schema: v.object({
    id: v.string(),
    game: v.string(),
    rules: ChoicesSchema,
    outcome: v.picklist(OUTCOMES),
    moves: Count,
    elapsedMs: Count,
    score: v.pipe(v.number(), v.safeInteger()),
    help: v.optional(HelpSchema),
    deal: v.optional(v.string()),
    layout: v.optional(v.string()),
    start: v.optional(v.string()),
    level: v.optional(v.picklist(LEVELS)),
    date: v.optional(v.pipe(v.string(), v.regex(new RegExp(`^${DATE}$`)))),
    number: v.optional(Count),
    highest: v.optional(Count),
  }),
};
const RESET_FORMAT: Format<ResultLine> = { ...ENVELOPE, schema: v.object({ reset: v.string() }) };

export const writeResult = (line: ResultLine): string => writeFormat(ENVELOPE, line);

export function readResult(line: string): Reading<ResultLine> {
  const usual = readAsWritten(line);
  if (usual) return ok(usual);
  return line.includes('"reset"') ? readFormat(RESET_FORMAT, line) : readFormat(FORMAT, line);
}

const AS_WRITTEN = new RegExp(
  `^\\{"format":"solitaire-result","version":[123],"id":"([\\w-]*)","game":"(\\w+)","rules":(\\{[^}]*\\}),` +
    `"outcome":"(${OUTCOMES.join('|')})","moves":(0|[1-9]\\d{0,9}),"elapsedMs":(0|[1-9]\\d{0,12}),"score":(0|-?[1-9]\\d{0,9})` +
    `(?:,"help":(\\[[^\\]]*\\]),(?:"deal":"([\\w:]+)",|"layout":"(\\w+)",)?(?:"start":"(\\w+)",)?` +
    `(?:"level":"(${LEVELS.join('|')})",)?` +
    `"date":"(${DATE})","number":([1-9]\\d{0,9}),"highest":([1-9]\\d{0,9}))?\\}$`,
);

/** A line just as `writeResult` writes it needs no parser and no schema, which makes a long history several times faster. */
function readAsWritten(line: string): MatchResult | undefined {
  const parts = AS_WRITTEN.exec(line);
  const rules = parts && rulesIn(parts[3]!);
  const help = parts?.[8] === undefined ? undefined : helpIn(parts[8]);
  if (!rules || help === null) return undefined;
  return {
    id: parts[1]!,
    game: parts[2]!,
    rules,
    outcome: parts[4] === 'won' ? 'won' : parts[4] === 'lost' ? 'lost' : 'playing',
    moves: Number(parts[5]),
    elapsedMs: Number(parts[6]),
    score: Number(parts[7]),
    help,
    deal: parts[9],
    layout: parts[10],
    start: parts[11],
    level: parts[12] as Level | undefined,
    date: parts[13],
    number: help && Number(parts[14]),
    highest: help && Number(parts[15]),
  };
}

/** For a part that is mostly the same as in the line before. It gives null for one that is wrong. */
function rememberingLast<T>(schema: v.GenericSchema<unknown, T>): (text: string) => T | null {
  const reader = v.pipe(v.string(), v.parseJson(), schema);
  const known = new Map<string, T | null>();
  let last = { text: '', value: null as T | null };
  return (text) => {
    if (text === last.text) return last.value;
    if (!known.has(text)) {
      const parsed = v.safeParse(reader, text);
      known.set(text, parsed.success ? parsed.output : null);
    }
    last = { text, value: known.get(text) ?? null };
    return last.value;
  };
}

const rulesIn = rememberingLast(ChoicesSchema);
const helpIn = rememberingLast(HelpSchema);

const startFingerprints = new WeakMap<Position, string>();

/** The same for every try of a deal, however it was opened. */
export function startFingerprint({ game, start }: Match): string {
  const text = startFingerprints.get(start) ?? fingerprint(game.writeLayout(start).join('\n'));
  startFingerprints.set(start, text);
  return text;
}

function outcomeOf(match: Match): MatchResult['outcome'] {
  if (isWon(match)) return owesToSolver(match) ? 'lost' : 'won';
  return isAtDeadEnd(match) ? 'lost' : 'playing';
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
