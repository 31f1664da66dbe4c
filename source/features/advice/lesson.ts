import { cheapest, itemAt } from '../../basics/lists.js';
import { unwrap } from '../../basics/result.js';
import { counted } from '../../basics/text.js';
import type { Coach, Comparison } from '../../engine/coach.js';
import type { Game } from '../../engine/game.js';
import { Knowledge, memoryAfter, showsUnknownCard } from '../../engine/knowledge.js';
import { replay } from '../../engine/legal-moves.js';
import { isSameMove, type Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { tryLineAfter } from '../../search/snag.js';
import { moveBack, stepOf } from './steps.js';

/** In a game that hides nothing: the length of the best win known before a move, and after it. */
export type WinLengths = { readonly toWin?: number; readonly toWinAfter?: number };

/** A move beside the coach's, and all that there is to learn from the difference. */
export type Lesson = Comparison &
  WinLengths & {
    /** The name of the move's fault and a sentence on it, if one stands out. */
    readonly fault?: string;
    readonly cause?: string;
    /** All that the move costs. Empty if it is too close to the coach's to call. */
    readonly because: string;
    /** The coach's moves, and the reason for the first. */
    readonly line: readonly Move[];
    readonly reason: string;
    /** The move, and what follows it until its cost shows. */
    readonly sequel: readonly Move[];
  };

/** A game, its coach, and what the player knows. Like the coach, a lesson has nothing else to go by. */
export type Coached = {
  readonly game: Game;
  readonly coach: Coach;
  readonly knowledge: Knowledge;
  readonly pause: () => void;
};

/** `advice` is the coach's for this position. */
export function teach(
  coached: Coached,
  move: Move,
  advice = coached.coach.advise(coached.knowledge),
): Lesson {
  const { game, coach, knowledge, pause } = coached;
  const { position: start } = knowledge;
  const { plan: line, reason } = advice;
  const comparison = coach.compare(knowledge, move);
  const toWin = advice.isWin ? line.length : undefined;
  const taught = (lengths: WinLengths, sequel: readonly Move[]): Lesson => {
    const wasted = movesWasted(lengths);
    const hasCost = line.length > 0 && (comparison.isClear || wasted > 0);
    const diagnosis = hasCost ? game.diagnose?.({ start, move, better: line }, pause) : undefined;
    const [fault, cause] = [diagnosis?.fault.name, diagnosis?.because];
    const because = whatItCosts({
      ...comparison,
      cause,
      wasted: lengths.toWinAfter === undefined ? undefined : wasted,
    });
    return { ...comparison, ...lengths, fault, cause, because, line, reason, sequel };
  };
  if (line[0] && isSameMove(line[0], move)) return taught({ toWin, toWinAfter: toWin && toWin - 1 }, line);

  const tried = tryLineAfter(game, start, move, line);
  if (toWin === undefined || comparison.chance < 1) {
    return taught({ toWin }, tried.snag ? tried.moves : [move, ...planAfter(coached, move)]);
  }
  // A fresh search may find a longer win than it need, so the ways back into the better line count too.
  const back = moveBack(game, stepOf(game, start, move));
  const wins = [
    tried.moves,
    [move, ...planAfter(coached, move)],
    ...(back ? [[move, back, ...line]] : []),
  ].filter((moves) => isWin(game, start, moves));
  const win = cheapest(wins, ({ length }) => length);
  return win
    ? taught({ toWin: Math.min(toWin, win.length), toWinAfter: win.length - 1 }, win)
    : taught({ toWin }, [move]);
}

/** None if the move shows a card, since what follows would depend on that card. */
function planAfter({ game, coach, knowledge }: Coached, move: Move): readonly Move[] {
  const played = unwrap(game.play(knowledge.position, move));
  if (showsUnknownCard(played) || game.isWon(played.position)) return [];
  const { memory, isDealWinnable } = knowledge;
  return coach.advise(Knowledge.of(played.position, memoryAfter(memory, played), isDealWinnable)).plan;
}

export const movesWasted = ({ toWin, toWinAfter }: WinLengths): number =>
  toWin === undefined || toWinAfter === undefined ? 0 : Math.max(0, toWinAfter + 1 - toWin);

type Cost = Comparison & { readonly cause?: string; readonly wasted?: number };

/** What is proven of a move, and then its cause. `wasted` is given only if a win after it is known. */
export function whatItCosts({ chance, coachChance, isClear, cause, wasted }: Cost): string {
  if (coachChance === 0) return 'The game is lost whatever is played.';
  if (isClear) return `${chance === 0 ? 'It loses the game. ' : ''}${cause ?? 'No one cause stands out.'}`;
  if (wasted === undefined) return '';
  if (wasted === 0) return 'It wins as quickly as the best win known.';
  return `It still wins, but wastes ${counted(wasted, 'move')} against the best win known.${cause ? ` ${cause}` : ''}`;
}

function isWin(game: Game, start: Position, moves: readonly Move[]): boolean {
  const positions = replay(game, start, moves);
  return positions.ok && game.isWon(itemAt(positions.value, -1));
}

/** A reason for drawing says so itself. */
export const betterIs = (move: Move, words: string, reason: string): string =>
  move.kind === 'draw'
    ? `Better: ${reason.charAt(0).toLowerCase()}${reason.slice(1)}`
    : `Better: ${words}. ${reason}`;
