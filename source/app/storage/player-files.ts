import { andThen, mapResult, refuse, type Result, within } from '../../basics/result.js';
import { printable } from '../../basics/text.js';
import type { GameKind } from '../../engine/game.js';
import type { Context } from '../../engine/settings.js';
import { exporterFor } from '../../notation/files/export.js';
import { DealFile } from '../../session/formats/layout-file.js';
import { isSavedGame, readSavedGame, writeSavedGame } from '../../session/formats/saved-game.js';
import { pastLimit, SAVED_GAME_LIMIT, type SizeLimit } from '../../session/limits.js';
import { type Match, newMatch, type Offer, positionOf } from '../../session/match.js';
import type { Files, Platform } from '../platform.js';

/* Files that the player names. Every refusal names the file. */

export function readNamedFile<T>(
  files: Files,
  file: { readonly path: string; readonly limit: SizeLimit; readonly mayWait: boolean },
  parse: (text: string) => Result<T>,
): Result<T> {
  const reading = andThen(files.read(file.path, file.limit, file), (text) =>
    text === undefined ? refuse('there is no such file.') : parse(text),
  );
  return within(`Cannot open ${printable(file.path)}`, reading);
}

export type Opened = Omit<Offer, 'setup'> & { readonly match: Match };

/** A saved game or a layout, whichever the file holds. */
export function loadGame(
  { files, newId }: Platform,
  path: string,
  context: Context,
  { mayWait } = { mayWait: false },
): Result<Opened> {
  return readNamedFile(files, { path, limit: SAVED_GAME_LIMIT, mayWait }, (text): Result<Opened> => {
    const deals = /^\s*\{[^]*"format"/.test(text) ? undefined : new DealFile(text, context);
    if (!deals || (/^\s*(\{|$)/.test(text) && !deals.isPlainlyADeal)) {
      return mapResult(readSavedGame(text, context.games), ({ match }) => ({ match }));
    }
    return mapResult(deals.pick(), ({ setup, ...words }) => ({ match: newMatch(newId(), setup), ...words }));
  });
}

export function saveGame({ files, clock }: Platform, path: string, match: Match): Result<undefined> {
  const text = writeSavedGame({ match, replaced: [], savedAt: clock.date().getTime() });
  return writeOwnKind(files, path, text, isSavedGame, 'a saved game');
}

export function exportPosition(
  { files }: Platform,
  path: string,
  match: Match,
  format: string | undefined,
  games: readonly GameKind[],
): Result<undefined> {
  return andThen(exporterFor(match.game.kind, format), ({ write, isOwn, inWords }) =>
    andThen(within('Cannot export', write(match.game, positionOf(match))), (text) =>
      writeOwnKind(files, path, text, (old) => isOwn(old, games), inWords),
    ),
  );
}

/** Writes over nothing but an empty file or an earlier one of the same kind. */
function writeOwnKind(
  files: Files,
  path: string,
  text: string,
  isOwn: (old: string) => boolean,
  kind: string,
): Result<undefined> {
  const writing = andThen(files.read(path, SAVED_GAME_LIMIT), (old) => {
    if (old && !isOwn(old)) return refuse(`it exists, and is not ${kind}. Choose another name.`);
    return text.length > SAVED_GAME_LIMIT.most ? pastLimit(SAVED_GAME_LIMIT) : files.write(path, text);
  });
  return within(`Cannot write ${printable(path)}`, writing);
}
