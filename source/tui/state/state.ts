import type { ReactNode } from 'react';
import type { Services } from '../../app/commands.js';
import type { Advice } from '../../engine/coach.js';
import type { Game } from '../../engine/game.js';
import type { Par } from '../../features/advice/par-job.js';
import type { Records } from '../../features/archive/records.js';
import type { Review } from '../../features/review/review.js';
import type { KeyAction } from '../../features/settings/key-actions.js';
import type { Call } from '../../language/command.js';
import type { Match } from '../../match/match.js';
import type { Notice } from '../../match/notices.js';
import type { View } from '../../match/view.js';
import type { Session, Task } from '../../session/session.js';
import type { Look } from '../looks/look.js';
import type { Stage } from '../table/animation.js';
import type { Hand } from '../table/hand.js';
import type { PileKeys } from '../table/pile-keys.js';
import type { Size } from '../terminal/screen.js';
import type { Line } from './line.js';

/** What the screen knows of the rest of the program, as plain values. */
export type Facts = {
  readonly session: Session;
  readonly task?: Task['kind'];
  readonly progress?: string;
  /** The coach's chance for the position in play, once it has one. */
  readonly chance?: number;
  readonly daily?: { readonly streak: number; readonly isWon: boolean };
  /** The running total of the games that are scored in money, once it is known. */
  readonly balance?: number;
  /** The latest review, as far as it has been worked out. */
  readonly review?: Review;
  /** The whole review of the game in play, once that has ended. */
  readonly endReview?: Review;
  /** That of the game in play, a moment after it is won. */
  readonly par?: Par;
};

export type State = Facts & {
  readonly now: number;
  readonly size: Size;
  readonly look: Look;
  /** The match as it stood at its last move. Unlike the session's, it does not change with the clock. */
  readonly shownMatch: Match;
  readonly notice?: Notice;
  readonly stage: Stage;
  readonly hand: Hand;
  /** The table's keys, by the scheme and the player's bindings. */
  readonly keys: { readonly actions: ReadonlyMap<string, KeyAction>; readonly piles: PileKeys };
  /** The screen that is open over the table, and since when. */
  readonly overlay?: { readonly screen: Screen<object>; readonly props: object; readonly since: number };
  readonly commandLine: Line;
  readonly message?: Message & { readonly isRead?: boolean; readonly isAdvice?: boolean };
  readonly warnings: ReadonlyArray<{ readonly text: string; readonly at: number }>;
  /** The advice that was asked for, which is lit on the board. */
  readonly advice?: { readonly source: 'Coach' | 'Hint'; readonly advice: Advice };
  /** The rules in three lines, until the first move of a game that is new to the player. */
  readonly showsBrief?: boolean;
  /** The step of the first run's guide; nothing once it is dismissed. */
  readonly guideStep?: number;
  /** When a typed command was run, until the next key or click. */
  readonly typedAt?: number;
  /** When Tab was pressed, if it was the last of the table's keys. */
  readonly tabAt?: number;
  /** For the store to carry out, in order. */
  readonly effects: readonly ScreenEffect[];
};

export type Message = {
  readonly tone: 'plain' | 'answer' | 'echo' | 'refusal' | 'urgent';
  readonly text: string;
};

/** What a key or a click does. It is pure: all else that it wants done, it adds to `effects`. */
export type Update = (state: State) => State;

export type ScreenEffect =
  /** From a key or a click, so it does not wait for a search. */
  | { readonly kind: 'send'; readonly command: string | Call<Services> }
  /** From the command line, so it waits its turn. */
  | { readonly kind: 'submit'; readonly line: string }
  /** Keys for the text field that has the focus. */
  | { readonly kind: 'type'; readonly text: string }
  | { readonly kind: 'copy'; readonly text: string }
  | { readonly kind: 'cancel' | 'unpause' }
  /** Slow work that an update may not do, such as reading the records. */
  | { readonly kind: 'consult'; readonly use: (records: Records | undefined, state: State) => Update }
  /** An update that must see what the effects before it have done. */
  | { readonly kind: 'update'; readonly update: Update };

/** What some keys do. The key line, its clickable entries and the help are all made from these. */
export type Binding = {
  /** As `bind` names them. The first is the one shown. */
  readonly keys: readonly string[];
  readonly help?: string;
  /** Its words on the key line, if it is there. When the line is too short, the highest number goes first. */
  readonly offer?: readonly [label: string, priority: number];
  run(state: State, key: string): State;
};

/** Something that takes the keys. `Props` is its own state, which its bindings and components are given. */
export type Screen<Props extends object = object> = {
  bindings(props: Props, state: State): readonly Binding[];
  /** What the mouse wheel does. */
  scroll?(props: Props, rows: number, state: State): Update;
  /** Keeps it up with the time and the facts. */
  refresh?(props: Props, state: State): State;
  /** How soon it needs `refresh`, if not with the game's clock. */
  frameMs?(props: Props): number | undefined;
  /** A position to lay out in place of the one in play. */
  position?(props: Props): { readonly game: Game; readonly view: View };
  /** What it says in place of the game's messages. */
  messages?(props: Props, state: State): Message[];
  readonly onClose?: Update;
  /** Text goes to its text field, and is not taken as keys. */
  readonly takesText?: boolean;
  /** A letter does not open the command line. */
  readonly ignoresLetters?: boolean;
  /** Any key of the table's closes it and works there. A key for a command always does. */
  readonly yieldsToTable?: boolean;
  readonly staysOpenAfterMoves?: boolean;
  /** It is about how the game stands, so the notice of that stays. */
  readonly showsNotice?: boolean;

  /** Over the table. */
  Panel?(props: Props): ReactNode;
  /** Over the command line, until something is typed. */
  Strip?(props: Props): ReactNode;
  // Each of these takes the place of the game's own.
  Header?(props: Props): ReactNode;
  Board?(props: Props): ReactNode;
  Side?(props: Props): ReactNode;
  Messages?(props: Props): ReactNode;
};
