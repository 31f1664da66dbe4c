import { unwrap } from '../basics/result.js';
import type { Game } from '../engine/game.js';
import { replay } from '../engine/legal-moves.js';
import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';

/** A win that hints keep to for as long as the player does. Hints from fresh searches can go in circles. */
export class WinningLine {
  private readonly places: ReadonlyMap<string, number>;

  constructor(
    private readonly game: Game,
    start: Position,
    private readonly moves: readonly Move[],
  ) {
    const positions = [start, ...unwrap(replay(game, start, moves))];
    this.places = new Map(positions.map((position, index) => [this.key(position), index]));
  }

  /** The rest of the win, if the position lies on it. */
  from(game: Game, position: Position): readonly Move[] | undefined {
    const place = game === this.game ? this.places.get(this.key(position)) : undefined;
    return place === undefined ? undefined : this.moves.slice(place);
  }

  private key(position: Position): string {
    return this.game.writeLayout(position).join('\n');
  }
}
