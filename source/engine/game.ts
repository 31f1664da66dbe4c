import type { Result } from '../basics/result.js';
import type { Card } from '../cards/card.js';
import type { Coach, Contrast, Diagnosis, Fault } from './coach.js';
import type { Played } from './events.js';
import type { DealFormat, Labels, Layout, MoveNotation, Numbering } from './formats.js';
import type { Knowledge } from './knowledge.js';
import type { Grader } from './level.js';
import type { Move } from './move.js';
import type { Choices, Option } from './option.js';
import type { Address, NamedPiles } from './pile.js';
import type { Position } from './position.js';
import type { Solution, SolveRequest } from './solution.js';

/** A game before its rules are chosen. A new game exports one of these and joins the list in `games/`. */
export interface GameKind {
  /** One word, for commands and file names. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** Its table in four short lines, with `f` for a card's face, `b` for a back and `e` for an empty place. */
  readonly picture?: readonly string[];
  readonly options: readonly Option[];
  readonly namedPiles?: readonly NamedPiles[];
  readonly layoutLabels: Labels;
  /** What its layouts have, for a text that is no game's: "eight piles". */
  readonly layoutShape?: string;
  /** How its positions are told from others in a file, and read. */
  readonly formats: readonly DealFormat[];
  readonly numberings?: readonly Numbering[];
  /** If its own numbers end sooner than other games'. */
  readonly lastDeal?: bigint;
  /** All that `diagnose` can name. */
  readonly faults?: readonly Fault[];

  /** Choices that are not among its options are ignored. */
  withRules(choices: Choices): Game;
  /** Rules that a layout settles by itself. `stated` are those that its file gives. */
  rulesOfLayout?(layout: Layout, stated: Choices): Choices;
}

/** A game with its rules fixed: all that shared code may know about it. */
export interface Game<P extends Position = Position> {
  readonly kind: GameKind;
  /** A value for every option. */
  readonly rules: Choices;
  /** Phrases that tell this rule set from every other: "draw 3", "Vegas". */
  readonly rulesLabel: readonly string[];
  /** `money` adds up from game to game. */
  readonly scoreKind: 'points' | 'money' | 'none';
  /** Whether some cards lie face down. Such a game has a `coach` and a `grader`, and can be played as a mirror game. */
  readonly hidesCards?: boolean;
  /** Whether its solver may take long over a fresh deal and still have no verdict. Deals are then not proven first. */
  readonly solverOnlyFindsWins?: boolean;
  /** Where a puzzle's levels start, in a game whose wrong moves seem to work for longer than most, or less long. */
  readonly puzzleDepths?: { readonly medium: number; readonly hard: number };
  /** Whether a draw deals a row of cards onto the table. */
  readonly dealsRows?: boolean;
  /** Whether suits mean nothing, so that cards are better coloured by rank. */
  readonly matchesRanks?: boolean;
  /** The cards that light up while one is pointed at, and what the help calls them. */
  readonly lights?: { readonly meaning: string; cardsFor(position: P, pointed: Card): readonly Card[] };

  deal(dealNumber: bigint): P;
  readLayout(layout: Layout): Result<P>;
  writeLayout(position: P): string[];

  /** The move and all that follows from it by itself. */
  play(position: P, move: Move): Result<Played<P>>;
  /** Whether `play` would take a draw, for a game that can tell sooner than by making it. */
  mayDraw?(position: P): boolean;
  isWon(position: P): boolean;
  /** True only if the cards that the player has seen prove that no useful move is left. */
  isStuck(knowledge: Knowledge<P>): boolean;
  /** Where a card that may leave could go when it is named alone: at least one place, and the best first. */
  places(position: P, card: Card): Result<readonly Address[]>;
  /** Where `move CARD` sends it; nothing if the card needs a destination. */
  defaultPlace(position: P, card: Card): Result<Address> | undefined;
  /** The moves that end a game which holds no more decisions. */
  finish?(position: P): Result<readonly Move[]>;
  solve(position: P, request: SolveRequest): Solution;
  /** For a game that hides cards. Any other is coached by its solver. */
  coach?(pause: () => void): Coach<P>;
  /** For a game that hides cards. Any other takes its levels from the solver's wins. */
  grader?(pause: () => void): Grader<P>;
  /** Why the first of these legal moves is made, in a sentence that is true of them. */
  explainLine(position: P, moves: readonly Move[]): string;

  /** What a move does wrong, if one cause stands out. */
  diagnose?(contrast: Contrast<P>, pause: () => void): Diagnosis | undefined;
  /** One for each pile, in order. */
  display(position: P): PileDisplay[];
  /** Figures that a player keeps an eye on beside the score, such as the streak. */
  figures?(position: P): ReadonlyArray<{ readonly name: string; readonly value: number }>;
  /** For a game that is measured in finished piles. */
  progress?(position: P): { readonly finished: number; readonly total: number };
  /** For a game whose players have a standard one. */
  readonly notation?: MoveNotation<P>;
  /** The board for line mode. */
  printBoard(position: P): string[];
  /** The rules in force, in paragraphs, for someone who has never played. */
  explain(): string[];
  /** The same in three short lines, for a first game. */
  inBrief(): string[];
}

/** How a pile lies on the table. */
export type PileDisplay = {
  readonly row: number;
  readonly column: number;
  /** The most cards it can show one below another; 1 for a squared pile. */
  readonly depth: number;
  /** How many of its top cards show side by side. A fan needs the next column free. */
  readonly fan?: number;
  /** Whether a gap parts it, and the piles after it, from those before it in its row. */
  readonly isSetApart?: boolean;
  /** The letter or digit that players know it by, which is its key unless that is taken. */
  readonly letter?: string;
  /** What its outline shows while it is empty. */
  readonly emptySign?: 'ace' | 'king' | 'recycle' | 'spent';
  /** For a deck that may be gone through only so many times. */
  readonly pass?: { readonly current: number; readonly limit: number };
  readonly isFinished?: boolean;
  /** Whether to point out the card that can leave, because a player might expect another. */
  readonly marksExit?: boolean;
  /** Whether it only keeps cards that have left play, so that there is no reason to point at it. */
  readonly isOutOfPlay?: boolean;
  /** For a deck that deals whole rows: how many it still holds. */
  readonly rowsLeft?: number;
  /** For a place whose card lies over those of the row above. Its column may end in a half, and empty it shows nothing. */
  readonly isInTiers?: boolean;
  /** Whether no row can be dealt until this pile is filled. */
  readonly blocksDeal?: boolean;
  /** For a pile whose cards may lie in any order: the face-up ones that begin a run, which moves as one. */
  readonly runHeads?: readonly Card[];
};
