import { andThen, mapResult, type Result } from '../basics/result.js';
import type { Game, GameKind } from '../engine/game.js';
import type { Choices } from '../engine/option.js';
import type { Position } from '../engine/position.js';
import { findGame } from '../engine/settings.js';
import { checkUnknownCards } from '../engine/unknown-cards.js';
import { parseLayout } from './layout-text.js';

/** A game and a position as plain data, for a file or another thread. */
export type Snapshot = { readonly game: string; readonly rules: Choices; readonly layout: readonly string[] };

export const takeSnapshot = (game: Game, position: Position): Snapshot => ({
  game: game.kind.name,
  rules: game.rules,
  layout: game.writeLayout(position),
});

export function openSnapshot(
  snapshot: Snapshot,
  games: readonly GameKind[],
): Result<{ game: Game; start: Position }> {
  return andThen(findGame(snapshot.game, snapshot.rules, games), (game) => {
    const layout = parseLayout(snapshot.layout.join('\n'), game.kind.layoutLabels);
    const read = andThen(layout, (lines) => game.readLayout(lines));
    const checked = andThen(read, (start) => checkUnknownCards(game, start));
    return mapResult(checked, (start) => ({ game, start }));
  });
}
