import { type Result, within } from '../../basics/result.js';
import { printable } from '../../basics/text.js';
import type { Move } from '../../engine/move.js';
import { movesListed } from '../../notation/files/solution-file.js';
import { LAYOUT_LIMIT } from '../../basics/limits.js';
import type { Match } from '../../match/match.js';
import type { Platform } from '../../services/platform.js';

/** The moves of a file that lists a solution of this game. Nothing for any other file. */
export function loadSolution({ files }: Platform, path: string, match: Match): Result<Move[]> | undefined {
  const { notation } = match.game;
  const text = notation && files.read(path, LAYOUT_LIMIT);
  const words = notation && text?.ok ? movesListed(text.value ?? '', notation) : undefined;
  return (
    words && notation && within(`Cannot play ${printable(path)}`, notation.readSolution(match.start, words))
  );
}
