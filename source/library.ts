import { itemAt } from './basics/lists.js';
import { andThen, mapResult, ok, refuse, unwrap, within } from './basics/result.js';
import { listed, withoutInvisibles } from './basics/text.js';
import type { GameKind } from './engine/game.js';
import { readChoices } from './engine/option.js';
import { type Context, findGame } from './engine/settings.js';
import { namedDeal } from './features/deals/deal-names.js';
import { DealFile } from './features/files/deal-file.js';
import { puzzleAsData, puzzleAtOnce } from './features/puzzles/puzzle-job.js';
import { puzzleMatch } from './features/puzzles/puzzle.js';
import { GAMES } from './games/index.js';
import { dailyDeal, levelledDeal, randomDeal, randomNumber } from './library/dealing.js';
import {
  AnyString,
  checked,
  checkedOptions,
  checkedRules,
  DEAL_OPTIONS,
  OPEN_OPTIONS,
  PUZZLE_OPTIONS,
} from './library/options.js';
import { solitaireOf } from './library/solitaire.js';
import type { Attempt, DealOptions, OpenOptions, Puzzle, PuzzleOptions, Solitaire } from './library/types.js';
import { asNewMatch, newMatchId, type Unplayed } from './match/match.js';
import { readSavedGame } from './match/saved-game.js';

export type * from './library/types.js';

const CONTEXT: Context = { games: GAMES, settings: {} };

/** Deals a numbered, daily, levelled or random game. Throws an `Error` that names any option that is wrong. */
export function deal(options: DealOptions = {}): Solitaire {
  const { game: name, number, daily, level, rules } = checkedOptions(DEAL_OPTIONS, options, GAMES);
  const kind = kindNamed(name);
  const flags = checkedRules(kind.options, rules);
  const given = Object.entries({ number, daily, level }).filter(
    ([, value]) => value !== undefined && value !== false,
  );
  if (given.length > 1) {
    throw new Error(
      `${listed(
        given.map(([option]) => option),
        'and',
      )} each pick a deal: give only one.`,
    );
  }
  if (number !== undefined) {
    return begun(unwrap(within('number', namedDeal(`${number}`, CONTEXT, kind, { kind, flags }))));
  }
  const game = kind.withRules(flags);
  if (daily !== undefined && daily !== false) return begun(unwrap(within('daily', dailyDeal(game, daily))));
  return begun(level ? unwrap(within('level', levelledDeal(game, level))) : randomDeal(game));
}

/** Finds a puzzle, which is the same on every machine. Throws an `Error` that names any option that is wrong. */
export function puzzle(options: PuzzleOptions = {}): Puzzle {
  const { game: name, number = randomNumber() } = checkedOptions(PUZZLE_OPTIONS, options, GAMES);
  const found = unwrap(puzzleAtOnce(kindNamed(name), number));
  const { level, right, wrong } = puzzleAsData(found);
  return {
    number,
    level,
    right,
    wrong,
    game: solitaireOf({ ...puzzleMatch(found), id: newMatchId() }, CONTEXT),
  };
}

/** Opens a layout, or a deal in another program's format. A faulty text is refused, and a wrong option thrown. */
export function open(text: string, options: OpenOptions = {}): Attempt<Solitaire> {
  const { game: name, rules, pick } = checkedOptions(OPEN_OPTIONS, options, GAMES);
  const named = name === undefined ? undefined : kindNamed(name);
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

const kindNamed = (name = itemAt(GAMES, 0).name): GameKind =>
  unwrap(within('game', findGame(name, {}, GAMES))).kind;
