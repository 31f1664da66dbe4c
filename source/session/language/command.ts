import type { Day } from '../../basics/days.js';
import type { Card } from '../../cards/card.js';
import type { GameKind } from '../../engine/game.js';
import type { Offer } from '../../match/match.js';
import type { GameFilter } from '../../features/records/game-list.js';

/** What a key, a click and a typed line all become. */
export type Command =
  | MoveCommand
  | RecordCommand
  /** Moves in a game's standard notation. */
  | { readonly name: 'notated'; readonly words: readonly string[]; readonly isQuestion: boolean }
  | { readonly name: PlainName }
  | { readonly name: 'daily'; readonly day?: Day }
  /** `deal` is a number or a name as it was typed, or "daily" or "mirror". */
  | { readonly name: 'newgame'; readonly kind?: GameKind; readonly deal?: string }
  | { readonly name: 'is'; readonly cards: readonly Card[] }
  /** A game that was pasted. No line says this. */
  | { readonly name: 'offer'; readonly offer: Offer }
  /** With no move, it is about a draw. */
  | { readonly name: 'why'; readonly move?: MoveCommand }
  | { readonly name: 'newcard'; readonly count?: number }
  | { readonly name: 'describe'; readonly pile?: PileOperand }
  | { readonly name: 'where'; readonly card: Card }
  | { readonly name: 'bind'; readonly binding?: { readonly key: string; readonly action: string } }
  | { readonly name: 'unbind'; readonly key: string }
  | { readonly name: 'undo' | 'redo'; readonly count: number }
  | FileCommand
  | { readonly name: 'set'; readonly setting?: string; readonly value?: string }
  | { readonly name: 'help'; readonly topic?: string };

export type FileCommand =
  | { readonly name: 'save' | 'load'; readonly path: string }
  /** With no format, as a layout. */
  | { readonly name: 'export'; readonly path: string; readonly format?: string };

/** Commands about past games. A `number` is a game's in the history, but for `try`, where it is a move's. */
export type RecordCommand =
  | { readonly name: 'stats'; readonly isReset?: boolean }
  | { readonly name: 'history'; readonly filter: GameFilter }
  | { readonly name: 'review'; readonly number?: number }
  | { readonly name: 'replay' | 'resume' | 'try'; readonly number: number }
  | { readonly name: 'retry' | 'calendar' };

/** Commands that take nothing after their name. */
export type PlainName =
  | Question
  | 'coach'
  | 'odds'
  | 'accept'
  | '!'
  | 'elsewhere'
  | 'pause'
  | 'restart'
  | 'back'
  | 'moves'
  | 'finish'
  | 'board'
  | 'share'
  | 'yes'
  | 'no'
  | 'rules'
  | 'menu'
  | 'quit';

/** Commands that need the solver. */
export type Question = 'hint' | 'check' | 'rewind' | 'solve';

export type MoveCommand = {
  readonly name: 'move';
  readonly source: Operand;
  /** `best` is for a card named alone, and `default` for `move` with no destination. */
  readonly target: Operand | 'best' | 'default';
};

export type Operand = Card | PileOperand;

/** A number, or a word that some game has for its piles. `name` is what that game calls them. */
export type PileOperand = { readonly address: string; readonly name?: string };
