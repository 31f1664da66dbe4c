import { cheapest, itemAt } from '../../basics/lists.js';
import { unwrap } from '../../basics/result.js';
import { counted, inWords } from '../../basics/text.js';
import type { Advice, Coach, Comparison } from '../../engine/coach.js';
import type { Game } from '../../engine/game.js';
import { Knowledge, memoryAfter, showsUnknownCard } from '../../engine/knowledge.js';
import { replay } from '../../engine/legal-moves.js';
import { isSameMove, type Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { playUntil } from '../../games/shared/purpose.js';
import { narrate } from '../../match/narration.js';
import { type Sequel, tryLineAfter } from '../../search/snag.js';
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
  const [start, line] = [knowledge.position, advice.plan];
  const comparison = coach.compare(knowledge, move);
  const tried = tryLineAfter(game, start, move, line);
  const { sequel, ...lengths } = whatFollows(coached, tried, advice, comparison);
  const wasted = lengths.toWinAfter === undefined ? undefined : movesWasted(lengths);
  const hasCost = line.length > 0 && (comparison.isClear || Boolean(wasted));
  const diagnosis = hasCost ? game.diagnose?.({ start, move, better: line }, pause) : undefined;
  const cause = diagnosis?.because;
  return {
    ...comparison,
    ...lengths,
    fault: diagnosis?.fault.name,
    cause,
    because: whatItCosts({ ...comparison, cause, wasted }),
    line,
    // The coach's own reason also says why it leaves a move out, which the cause has told.
    reason: cause ? [game.explainLine(start, line), ...stepHeldUp(start, tried)].join(' ') : advice.reason,
    sequel: untilCardShows(game, start, sequel),
  };
}

/** What comes after an unseen card has shown depends on that card, and may not even be legal. */
const untilCardShows = (game: Game, start: Position, moves: readonly Move[]): readonly Move[] =>
  moves.slice(0, playUntil(game, start, moves, showsUnknownCard).length);

/** A better line often opens with routine moves, and its point lies in the step that the move would stop. */
function stepHeldUp(start: Position, { snag }: Sequel): string[] {
  if (!snag?.cause || snag.stepsBefore === 0 || snag.wanted.kind !== 'moved') return [];
  const when = snag.stepsBefore === 1 ? 'next' : `${inWords(snag.stepsBefore)} moves later`;
  return [`${narrate([snag.wanted], start)} comes ${when}.`];
}

function whatFollows(
  coached: Coached,
  tried: Sequel,
  advice: Advice,
  { chance }: Comparison,
): WinLengths & Pick<Lesson, 'sequel'> {
  const [{ game }, start] = [coached, coached.knowledge.position];
  const [move, line] = [itemAt(tried.moves, 0), advice.plan];
  const toWin = advice.isWin ? line.length : undefined;
  if (line[0] && isSameMove(line[0], move)) return { toWin, toWinAfter: toWin && toWin - 1, sequel: line };
  if (toWin === undefined || chance < 1) {
    return { toWin, sequel: tried.snag ? tried.moves : [move, ...planAfter(coached, move)] };
  }
  // A fresh search may find a longer win than it need, so the ways back into the better line count too.
  const back = moveBack(game, stepOf(game, start, move));
  const ways = [tried.moves, [move, ...planAfter(coached, move)], ...(back ? [[move, back, ...line]] : [])];
  const win = cheapest(
    ways.filter((moves) => isWin(game, start, moves)),
    ({ length }) => length,
  );
  return win
    ? { toWin: Math.min(toWin, win.length), toWinAfter: win.length - 1, sequel: win }
    : { toWin, sequel: [move] };
}

/** None if the move shows a card, since what follows would depend on that card. */
export function planAfter({ game, coach, knowledge }: Coached, move: Move): readonly Move[] {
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
