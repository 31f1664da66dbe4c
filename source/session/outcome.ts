import type { Day } from '../basics/days.js';
import type { Advice } from '../engine/coach.js';
import type { GameEvent } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { CoachQuestion } from './coaching.js';
import type { FileCommand, Question, RecordCommand } from './language/command.js';
import type { Offer } from '../match/match.js';
import { Calendar } from '../features/records/daily.js';
import { type GameFilter, GameList } from '../features/records/game-list.js';
import type { Reviewing } from '../features/review/review.js';
import type { Session } from './session.js';

/** What the player is told. How it is shown is up to the front end. */
export type Reply =
  /** An `answer` is to a question about the game, and must be shown even if more commands follow at once. */
  | { readonly kind: 'message' | 'answer' | 'refusal' | 'warning'; readonly text: string }
  /** The moves that were made, in the move language and a line each, and all that they did. */
  | { readonly kind: 'echo'; readonly text: string; readonly events: readonly GameEvent[] }
  /** An undo or a redo, as line mode tells it and as a sentence made from the move's events. */
  | { readonly kind: 'retraced'; readonly text: string; readonly sentence: string }
  /** The text is line mode's labelled lines. */
  | {
      readonly kind: 'advice';
      readonly source: 'Coach' | 'Hint';
      readonly advice: Advice;
      readonly text: string;
    }
  | { readonly kind: 'page'; readonly title: string; readonly lines: readonly string[] }
  | { readonly kind: 'review'; readonly reviewing: Reviewing }
  | { readonly kind: 'history'; readonly list: GameList; readonly filter: GameFilter }
  | { readonly kind: 'calendar'; readonly calendar: Calendar }
  /** For the clipboard as well as the screen. */
  | { readonly kind: 'share'; readonly lines: readonly string[] }
  /** It waits for "yes" or "no". */
  | { readonly kind: 'question'; readonly text: string }
  | { readonly kind: 'board' | 'help' | 'menu' | 'settings' | 'paused' };

/** Work that needs the world outside, as data for the store to carry out. */
export type Effect =
  | RecordEffect
  | { readonly name: 'open'; readonly offer: Offer }
  /** At random. */
  | { readonly name: 'deal'; readonly game: Game }
  /** With no day, today's. */
  | { readonly name: 'daily'; readonly game: Game; readonly day?: Day }
  | { readonly name: 'ask'; readonly question: Question }
  | { readonly name: 'coach'; readonly question: CoachQuestion }
  | { readonly name: 'play-out'; readonly action: 'finish' | 'solve'; readonly moves: readonly Move[] }
  | FileCommand
  | { readonly name: 'remember'; readonly setting: string; readonly value: string }
  | { readonly name: 'back' | 'pause' | 'quit' };

/** Those that are about past games. */
export type RecordEffect =
  RecordCommand | { readonly name: 'check-answer'; readonly move: Move } | { readonly name: 'reset-stats' };

export type Outcome = {
  readonly session: Session;
  readonly reply?: Reply;
  /** Something that the player must not miss, beside the reply. */
  readonly warning?: string;
  readonly effect?: Effect;
};

export const message = (text: string): Reply => ({ kind: 'message', text });
export const refusal = (text: string): Reply => ({ kind: 'refusal', text });
export const page = (title: string, lines: readonly string[]): Reply => ({ kind: 'page', title, lines });
