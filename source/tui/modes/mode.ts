import type { Card } from '../../cards/card.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Command } from '../../session/language/command.js';
import type { Session } from '../../session/session.js';
import type { View } from '../../session/view.js';
import type { Message } from '../control/messages.js';
import type { Glyphs } from '../looks/glyphs.js';
import type { Section } from '../side.js';
import type { PanelContent, Row } from '../spans.js';
import type { Size } from '../terminal/screen.js';

/** What some keys do in a mode. The key line, its clickable entries and the help are all made from these. */
export type Binding = {
  /** As `bind` names them. The first is the one shown. */
  readonly keys: readonly string[];
  readonly help?: string;
  /** Its words on the key line, while it is offered. When the line is too short, the highest number goes first. */
  readonly line?: readonly [label: string, priority: number];
  run(key: string): void;
};

/** Stands for every key that the mode does not bind. */
export const ANY_KEY = 'any';

/** A state of the screen, with one table of bindings. */
export interface Mode {
  bindings(): readonly Binding[];
  panel?(): PanelContent | undefined;
  /** What it shows in place of the game in play. */
  scene?(): Scene;
  /** The game of its scene. */
  readonly game?: Game;
  /** Whether it changes by itself, and so must be drawn again soon. */
  readonly isBusy?: boolean;
  scroll?(rows: number): void;
  /** Whether a key that it does not bind closes it and goes to the table. A shortcut for a command always does. */
  readonly givesWay?: boolean;
  /** Whether it stays open when the position changes. */
  readonly outlastsMoves?: boolean;
  /** What takes the place of the game on the table. */
  readonly covers?: 'pause' | 'celebration';
  onClose?(): void;
}

/** Any position, with the rest of the screen to go with it. */
export type Scene = {
  readonly view: View;
  readonly advised?: Move;
  readonly played?: Card;
  readonly header: Row;
  readonly messages: readonly Message[];
  /** In the row of the command line, until something is typed. */
  readonly strip: Row;
  side(width: number): Section[];
};

/** All that a mode may do to the rest of the program. */
export type Host = {
  readonly session: Session;
  readonly size: Size;
  readonly glyphs: Glyphs;
  now(): number;
  run(command: Command): void;
  say(text: string): void;
  open(mode: Mode): void;
  close(): void;
};

export const closing = (host: Host, ...keys: string[]): Binding => ({
  keys: ['escape', ...keys],
  line: ['close', 1],
  run: () => host.close(),
});

/** Two keys that go opposite ways. */
export const bothWays = (
  [back, on]: readonly [string, string],
  line: Binding['line'],
  step: (steps: 1 | -1) => void,
): Binding[] => [
  { keys: [back], line, run: () => step(-1) },
  { keys: [on], line, run: () => step(1) },
];
