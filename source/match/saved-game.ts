import * as v from 'valibot';
import { LOADED_MOVES_LIMIT, pastLimit } from '../basics/limits.js';
import { sum } from '../basics/lists.js';
import { entryOf } from '../basics/memo.js';
import { andThen, collect, mapResult, refuse, type Result, within } from '../basics/result.js';
import { ChoicesSchema, Count, type Reading, storedFormat } from '../basics/versioned.js';
import type { GameKind } from '../engine/game.js';
import { LEVELS } from '../engine/level.js';
import { openSnapshot, takeSnapshot } from '../notation/snapshot.js';
import { countMoves, readAction, writeAction } from './action-text.js';
import { HELPS, type Match, newMatch, performAgain } from './match.js';
import type { Shelf } from './shelves.js';
import { readSideLines, SideLinesSchema, writeSideLines } from './side-lines.js';
import type { Action } from './undo-history.js';

const MatchSchema = v.object({
  id: v.pipe(v.string(), v.maxLength(100)),
  game: v.string(),
  rules: ChoicesSchema,
  deal: v.optional(v.pipe(v.string(), v.regex(/^[a-z]{0,20}:?\d{1,80}$/))),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  level: v.optional(v.picklist(LEVELS)),
  provenWinnable: v.optional(v.boolean()),
  help: v.optional(v.pipe(v.array(v.picklist(HELPS)), v.readonly()), []),
  layout: v.pipe(v.array(v.pipe(v.string(), v.maxLength(1000))), v.maxLength(100), v.readonly()),
  elapsedMs: Count,
  history: v.array(v.string()),
  undone: Count,
  takenBack: v.optional(SideLinesSchema),
});
type MatchData = v.InferOutput<typeof MatchSchema>;

const SavedSchema = v.object({
  savedAt: Count,
  ...MatchSchema.entries,
  replaced: v.array(v.object({ ...MatchSchema.entries, pushedAside: v.optional(v.boolean()) })),
  cameFrom: v.optional(v.string()),
});
type SavedData = v.InferOutput<typeof SavedSchema>;

const FORMAT = storedFormat<SavedData>({
  name: 'solitaire-game',
  version: 3,
  inWords: 'a saved game',
  schema: SavedSchema,
  // Version 3 only adds: side lines, and the actions `collect`, `resign` and moves that name a cell or their pile.
  migrations: [(data) => ({ ...data, replaced: data.replaced === undefined ? [] : [data.replaced] })],
});

export type SavedGame = Shelf & { readonly savedAt: number };

export function writeSavedGame({ match, savedAt, replaced, cameFrom }: SavedGame): string {
  return FORMAT.write({
    savedAt,
    ...matchData(match),
    replaced: replaced.map((each) => ({
      ...matchData(each.match),
      pushedAside: each.isPushedAside || undefined,
    })),
    cameFrom,
  });
}

/** A game is saved after every move, so each action is written out only once. */
const actionTexts = new WeakMap<Action, string>();
const textOf = (action: Action): string => entryOf(actionTexts, action, writeAction);

function matchData(match: Match): MatchData {
  const { id, game, deal, daily, level, provenWinnable, help, start, history, elapsedMs } = match;
  return {
    id,
    ...takeSnapshot(game, start),
    deal,
    daily,
    level,
    provenWinnable,
    help,
    elapsedMs: Math.round(elapsedMs),
    history: history.actions.map(textOf),
    undone: history.undone.size,
    takenBack: history.sideLines.length > 0 ? writeSideLines(history.sideLines) : undefined,
  };
}

/** A file that the player names. Every move is replayed, so a game that opens is a legal one. */
export function readSavedGame(text: string, games: readonly GameKind[]): Reading<SavedGame> {
  return andThen(FORMAT.read(text), (data) => {
    const moves = sum([data, ...data.replaced].flatMap(({ history }) => history.map(countMoves)));
    return moves > LOADED_MOVES_LIMIT.most ? pastLimit(LOADED_MOVES_LIMIT) : replayShelf(data, games);
  });
}

/** One of the program's own files, which opens however many moves it holds. */
export const readStoredGame = (text: string, games: readonly GameKind[]): Reading<SavedGame> =>
  andThen(FORMAT.read(text), (data) => replayShelf(data, games));

function replayShelf(data: SavedData, games: readonly GameKind[]): Result<SavedGame> {
  return andThen(replayMatch(data, games), (match) => {
    const replaced = collect(data.replaced, (old) =>
      mapResult(replayMatch(old, games), (each) => ({
        match: each,
        isPushedAside: old.pushedAside ?? false,
      })),
    );
    const { savedAt, cameFrom } = data;
    return mapResult(replaced, (all) => ({ match, savedAt, replaced: all, cameFrom }));
  });
}

function replayMatch(data: MatchData, games: readonly GameKind[]): Result<Match> {
  const unplayed = openSnapshot(data, games);
  if (!unplayed.ok) return unplayed;

  if (data.undone > data.history.length) return refuse('it has undone more moves than it holds.');
  const { deal, daily, level, provenWinnable } = data;
  let match = newMatch(data.id, { ...unplayed.value, deal, daily, level, provenWinnable });
  for (const [index, text] of data.history.entries()) {
    const next = andThen(readAction(text), (action) => performAgain(match, action));
    if (!next.ok) return within(`step ${index + 1} of its history is wrong`, next);
    match = next.value;
  }
  return mapResult(readSideLines(data.takenBack ?? []), (sideLines) => ({
    ...match,
    history: match.history.undo(data.undone).withSideLines(sideLines),
    elapsedMs: data.elapsedMs,
    help: data.help,
  }));
}

export const isSavedGame = (text: string): boolean => FORMAT.read(text).ok;
