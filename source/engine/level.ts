import type { Position } from './position.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Tells whether a fresh deal is at a level. It may keep what it has worked out for the next deal. */
export type Grader<P extends Position = Position> = { isAt(start: P, level: Level): boolean };
