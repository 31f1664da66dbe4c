import { itemAt } from './basics/lists.js';
import { andThen, mapResult, ok, refuse, unwrap, within } from './basics/result.js';
import { withoutInvisibles } from './basics/text.js';
import { readChoices } from './engine/option.js';
import { type Context, findGame } from './engine/settings.js';
import { namedDeal } from './features/deals/deal-names.js';
import { DealFile } from './features/files/deal-file.js';
import { GAMES } from './games/index.js';
import {
  AnyString,
  checked,
  checkedOptions,
  checkedRules,
  DEAL_OPTIONS,
  OPEN_OPTIONS,
} from './library/options.js';
import { solitaireOf } from './library/solitaire.js';
import type { Attempt, DealOptions, OpenOptions, Solitaire } from './library/types.js';
import { asNewMatch, newMatchId, type Unplayed } from './match/match.js';
import { readSavedGame } from './match/saved-game.js';

export type * from './library/types.js';

const CONTEXT: Context = { games: GAMES, settings: {} };

/** Deals a numbered game. Throws an `Error` that names any option that is wrong. */
export function deal(options: DealOptions): Solitaire {
  const { game: name = itemAt(GAMES, 0).name, number, rules } = checkedOptions(DEAL_OPTIONS, options, GAMES);
  const { kind } = unwrap(within('game', findGame(name, {}, GAMES)));
  const flags = checkedRules(kind.options, rules);
  return begun(unwrap(within('number', namedDeal(`${number}`, CONTEXT, kind, { kind, flags }))));
}

/** Opens a layout, or a deal in another program's format. A faulty text is refused, and a wrong option thrown. */
export function open(text: string, options: OpenOptions = {}): Attempt<Solitaire> {
  const { game: name, rules, pick } = checkedOptions(OPEN_OPTIONS, options, GAMES);
  const named = name === undefined ? undefined : unwrap(within('game', findGame(name, {}, GAMES))).kind;
  const flags = checkedRules(
    GAMES.flatMap((kind) => kind.options),
    rules,
  );
  const dealt = new DealFile(checked('text', AnyString, text), CONTEXT, { flags, kind: named }).pick(pick);
  return andThen(dealt, (unplayed) =>
    mapResult(within('rules', readChoices(unplayed.game.kind.options, flags)), () => begun(unplayed)),
  );
}

/** Opens what `save()` or the `save` command wrote. */
export function restore(text: string): Attempt<Solitaire> {
  const saved = readSavedGame(withoutInvisibles(checked('text', AnyString, text)), GAMES);
  return saved.ok ? ok(solitaireOf(saved.value.match, CONTEXT)) : refuse(saved.reason);
}

const begun = (unplayed: Unplayed): Solitaire =>
  solitaireOf(asNewMatch(newMatchId(), unplayed).match, CONTEXT);
