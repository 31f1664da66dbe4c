import { unwrap } from '../basics/result.js';
import type { Played } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import type { Memory } from '../engine/knowledge.js';
import type { Move } from '../engine/move.js';
import type { PlayedMove } from './undo-history.js';

/** One move in this many keeps its position, so no other is more than this many moves from one. */
export const FULL_MOVE_INTERVAL = 100;

/**
 * A played move that keeps no position, but plays itself again when asked for one. A stored game may be far
 * past the limit on moves, and a position for each would take gigabytes.
 */
export class LightMove implements PlayedMove {
  /** The next move nearly always asks for the position of the one just made. */
  private static latest: { readonly owner: LightMove; readonly played: Played } | undefined;

  readonly move: Move;
  readonly memory: Memory;
  readonly owesToSolver: boolean;

  constructor(
    private readonly game: Game,
    private readonly previous: PlayedMove,
    full: PlayedMove,
  ) {
    this.move = full.move;
    this.memory = full.memory;
    this.owesToSolver = full.owesToSolver;
    LightMove.latest = { owner: this, played: full };
  }

  get position(): Played['position'] {
    return this.played.position;
  }

  get events(): Played['events'] {
    return this.played.events;
  }

  private get played(): Played {
    if (LightMove.latest?.owner === this) return LightMove.latest.played;
    const played = unwrap(this.game.play(this.previous.position, this.move));
    LightMove.latest = { owner: this, played };
    return played;
  }
}
