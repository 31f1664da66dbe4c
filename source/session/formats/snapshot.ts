import { andThen, mapResult, type Result } from '../../basics/result.js';
import type { Game, GameKind } from '../../engine/game.js';
import { parseLayout } from '../../engine/layout-text.js';
import type { Choices } from '../../engine/option.js';
import type { Position } from '../../engine/position.js';
import { checkUnknownCards } from '../../engine/unknown-cards.js';
import { unknownGame } from '../language/parse-new-game.js';
import { readChoices } from '../settings.js';

/** A game and a position as plain data, for a file or another thread. */
export type Snapshot = { readonly game: string; readonly rules: Choices; readonly layout: readonly string[] };

export const takeSnapshot = (game: Game, position: Position): Snapshot => ({
  game: game.kind.name,
  rules: game.rules,
  layout: game.writeLayout(position),
});

export function findGame(name: string, rules: Choices, games: readonly GameKind[]): Result<Game> {
  const kind = games.find((each) => each.name === name);
  return kind
    ? mapResult(readChoices(kind.options, rules), (choices) => kind.withRules(choices))
    : unknownGame(name, games);
}

export function openSnapshot(
  snapshot: Snapshot,
  games: readonly GameKind[],
): Result<{ game: Game; start: Position }> {
  return andThen(findGame(snapshot.game, snapshot.rules, games), (game) => {
    const layout = parseLayout(snapshot.layout.join('\n'), game.kind.layoutLabels);
    return mapResult(
      andThen(
        andThen(layout, (lines) => game.readLayout(lines)),
        (start) => checkUnknownCards(game, start),
      ),
      (start) => ({ game, start }),
    );
  });
}
