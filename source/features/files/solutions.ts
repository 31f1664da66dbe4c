import { LAYOUT_LIMIT } from '../../basics/limits.js';
import { type Result, within } from '../../basics/result.js';
import { counted, printable } from '../../basics/text.js';
import type { Move } from '../../engine/move.js';
import type { Match } from '../../match/match.js';
import { movesListed } from '../../notation/files/solution-file.js';
import type { Platform } from '../../services/platform.js';
import { message } from '../../session/reply.js';
import { type CommandResult, type Session, withHelp } from '../../session/session.js';
import { playEach } from '../play/playing.js';
import { backToTheDeal } from '../play/undo.js';

/** The moves of a file that lists a solution of this game. Nothing for any other file. */
export function loadSolution({ files }: Platform, path: string, match: Match): Result<Move[]> | undefined {
  const { notation } = match.game;
  const text = notation && files.read(path, LAYOUT_LIMIT);
  const words = notation && text?.ok ? movesListed(text.value ?? '', notation) : undefined;
  return (
    words && notation && within(`Cannot play ${printable(path)}`, notation.readSolution(match.start, words))
  );
}

/** Someone's solution, from the game's start. It is help, as the solver's own would be. */
export function playSolution(session: Session, moves: readonly Move[], file: string): CommandResult {
  const played = playEach(backToTheDeal(session).session, moves);
  if (played.reply?.kind !== 'echo') return { ...played, session };
  return {
    session: withHelp(played.session, 'solve'),
    reply: message(
      `Played the ${counted(moves.length, 'move')} of ${file} from the start. "undo" steps back through them.`,
    ),
  };
}
