import { LAYOUT_LIMIT } from '../../basics/limits.js';
import { toGive } from '../../basics/phrases.js';
import { type Result, within } from '../../basics/result.js';
import { counted } from '../../basics/text.js';
import type { MoveNotation } from '../../engine/formats.js';
import type { Move } from '../../engine/move.js';
import type { Match } from '../../match/match.js';
import { contentLines } from '../../notation/layout-text.js';
import type { Platform } from '../../services/platform.js';
import { told } from '../../session/results.js';
import { type CommandResult, type Session, withHelp } from '../../session/session.js';
import { playEach } from '../play/playing.js';
import { backToTheDeal } from '../play/undo.js';
import { fileName } from './player-files.js';

/** The moves of a file that lists a solution of this game. Nothing for any other file. */
export function loadSolution({ files }: Platform, path: string, match: Match): Result<Move[]> | undefined {
  const { notation } = match.game;
  const text = notation && files.read(path, LAYOUT_LIMIT);
  const words = notation && text?.ok ? movesListed(text.value ?? '', notation) : undefined;
  return (
    words && notation && within(`Cannot play ${fileName(path)}`, notation.readSolution(match.start, words))
  );
}

/** Someone's solution, from the game's start. It is help, as the solver's own would be. */
export function playSolution(session: Session, moves: readonly Move[], file: string): CommandResult {
  const played = playEach(backToTheDeal(session).session, moves);
  if (played.reply?.kind !== 'echo') return { ...played, session };
  return told(
    withHelp(played.session, 'solve'),
    `Played the ${counted(moves.length, 'move')} of ${file} from the start. ${toGive('undo')} steps back through them.`,
  );
}

const MOVE_NUMBER = /^\d+[.)]$/;

/** The moves that a text lists, without its titles and remarks. Nothing unless most of its words are moves. */
function movesListed(text: string, { isMove }: MoveNotation): string[] | undefined {
  const words = contentLines(text).flatMap((line) => {
    const all = line.text.toLowerCase().match(/[^\s,;"']+/g) ?? [];
    const moves = all.filter(isMove).length;
    // A line of moves with a slip in it is kept, so that the slip is named and not skipped.
    const isRemark = /[a-z]{3}/i.test(line.text)
      ? moves < 2 || moves * 2 < all.length
      : !/\w/.test(line.text);
    const afterLabel = all.slice(all.findLastIndex((word) => word.endsWith(':')) + 1);
    return isRemark ? [] : afterLabel.filter((word) => !MOVE_NUMBER.test(word));
  });
  // Three in eight of the names of cards have the shape of a move, so a board stays below this.
  return words.filter(isMove).length > 0.75 * words.length ? words : undefined;
}
