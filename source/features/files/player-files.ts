import { pastLimit, SAVED_GAME_LIMIT, type SizeLimit } from '../../basics/limits.js';
import { verbatim } from '../../basics/phrases.js';
import { andThen, mapResult, refuse, type Result, within } from '../../basics/result.js';
import { printable } from '../../basics/text.js';
import type { GameKind } from '../../engine/game.js';
import type { Context } from '../../engine/settings.js';
import { asNewMatch, type Match, type MatchWithNotes, positionOf } from '../../match/match.js';
import { isSavedGame, readSavedGame, writeSavedGame } from '../../match/saved-game.js';
import { exporterFor } from '../../notation/files/export.js';
import type { Files, Platform } from '../../services/platform.js';
import { DealFile } from './deal-file.js';

/* Files that the player names. Every refusal names the file. */

export const fileName = (path: string): string => verbatim(printable(path));

export function readNamedFile<T>(
  files: Files,
  file: { readonly path: string; readonly limit: SizeLimit; readonly mayWait: boolean },
  parse: (text: string) => Result<T>,
): Result<T> {
  const reading = andThen(files.read(file.path, file.limit, file), (text) =>
    text === undefined ? refuse('there is no such file.') : parse(text),
  );
  return within(`Cannot open ${fileName(file.path)}`, reading);
}

/** A saved game or a layout, whichever the file holds. */
export function loadGame(
  { files, newId }: Platform,
  path: string,
  context: Context,
  { mayWait } = { mayWait: false },
): Result<MatchWithNotes> {
  return readNamedFile(files, { path, limit: SAVED_GAME_LIMIT, mayWait }, (text): Result<MatchWithNotes> => {
    const deals = /^\s*\{[^]*"format"/.test(text) ? undefined : new DealFile(text, context);
    if (!deals || (/^\s*(\{|$)/.test(text) && !deals.isPlainlyADeal)) {
      return mapResult(readSavedGame(text, context.games), ({ match }) => ({ match }));
    }
    return mapResult(deals.pick(), (unplayed) => asNewMatch(newId(), unplayed));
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
  return within(`Cannot write ${fileName(path)}`, writing);
}
