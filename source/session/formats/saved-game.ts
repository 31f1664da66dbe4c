import * as v from 'valibot';
import { andThen, mapResult, ok, refuse, within, type Result } from '../../basics/result.js';
import { parseDealNumber } from '../../cards/deal-number.js';
import type { GameKind } from '../../engine/game.js';
import type { Action } from '../history.js';
import { newMatch, perform, type Match } from '../match.js';
import { readAction, writeAction } from './action-text.js';
import { openSnapshot, takeSnapshot } from './snapshot.js';
import { ChoicesSchema, Count, readFormat, writeFormat, type Format, type Reading } from './versioned.js';

const MatchSchema = v.object({
  id: v.pipe(v.string(), v.maxLength(100)),
  game: v.string(),
  rules: ChoicesSchema,
  deal: v.optional(v.string()),
  layout: v.pipe(v.array(v.pipe(v.string(), v.maxLength(1000))), v.maxLength(100), v.readonly()),
  elapsedMs: Count,
  history: v.array(v.string()),
  undone: Count,
});
type MatchData = v.InferOutput<typeof MatchSchema>;

const SavedSchema = v.object({ savedAt: Count, ...MatchSchema.entries, replaced: v.optional(MatchSchema) });

const FORMAT: Format<v.InferOutput<typeof SavedSchema>> = {
  name: 'solitaire-game',
  version: 1,
  inWords: 'a saved game',
  schema: SavedSchema,
};

export type SavedGame = {
  readonly match: Match;
  readonly savedAt: number;
  /** The game that `undo` still brings back, because this one has had no move. */
  readonly replaced?: Match;
};

export function writeSavedGame({ match, savedAt, replaced }: SavedGame): string {
  return writeFormat(FORMAT, { savedAt, ...matchData(match), replaced: replaced && matchData(replaced) });
}

/** A game is saved after every move, so each action is written out only once. */
const actionTexts = new WeakMap<Action, string>();

function textOf(action: Action): string {
  let text = actionTexts.get(action);
  if (text === undefined) actionTexts.set(action, (text = writeAction(action)));
  return text;
}

function matchData({ id, game, deal, start, history, elapsedMs }: Match): MatchData {
  return {
    id,
    ...takeSnapshot(game, start),
    deal: deal?.toString(),
    elapsedMs: Math.round(elapsedMs),
    history: [...history.done.bottomToTop(), ...history.undone].map(({ action }) => textOf(action)),
    undone: history.undone.size,
  };
}

/** Replays every move, so a game that opens is a legal one. */
export function readSavedGame(text: string, games: readonly GameKind[]): Reading<SavedGame> {
  return andThen(readFormat(FORMAT, text), (data) =>
    andThen(replayMatch(data, games), (match) => {
      const replaced = data.replaced ? replayMatch(data.replaced, games) : ok(undefined);
      return mapResult(replaced, (old) => ({ match, savedAt: data.savedAt, replaced: old }));
    }),
  );
}

function replayMatch(data: MatchData, games: readonly GameKind[]): Result<Match> {
  const setup = openSnapshot(data, games);
  if (!setup.ok) return setup;
  const deal = data.deal === undefined ? ok(undefined) : parseDealNumber(data.deal);
  if (!deal.ok) return deal;
  if (data.undone > data.history.length) return refuse('it has undone more moves than it holds.');
  let match = newMatch(data.id, { ...setup.value, deal: deal.value });
  for (const [index, text] of data.history.entries()) {
    const next = andThen(readAction(text), (action) => perform(match, action));
    if (!next.ok) return within(`step ${index + 1} of its history is wrong`, next);
    match = next.value;
  }
  return ok({ ...match, history: match.history.undo(data.undone), elapsedMs: data.elapsedMs });
}

export const isSavedGame = (text: string): boolean => readFormat(FORMAT, text).ok;
