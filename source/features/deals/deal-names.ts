import { andThen, mapResult, ok, refuse, type Result } from '../../basics/result.js';
import { listed, quote } from '../../basics/text.js';
import { parseDealNumber } from '../../cards/deal-number.js';
import type { GameKind } from '../../engine/game.js';
import { type Context, gameUnder, type DealFlags } from '../../engine/settings.js';
import { numberedDeal, type Unplayed } from '../../match/match.js';

/** The deal that a number, or another program's name for one, stands for. */
export function namedDeal(
  typed: string,
  { games, settings }: Context,
  usual: GameKind,
  { flags = {}, kind: named }: DealFlags = {},
): Result<Unplayed> {
  const text = typed.trim().toLowerCase();
  const own = named ?? usual;
  const number = parseDealNumber(text, own.lastDeal);
  // A number that the game itself has is never another game's.
  for (const kind of number.ok ? [own] : new Set([own, ...games])) {
    const found = kind.numberings?.map((numbering) => numbering.read(text)).find(Boolean);
    if (!found) continue;
    if (named && named !== kind) {
      return refuse(`${quote(typed)} is a deal of ${kind.name}, not of ${named.name}.`);
    }
    return andThen(found, ({ name, layout, rules }) => {
      const game = gameUnder(kind, settings, { ...rules, ...flags });
      return mapResult(game.readLayout(layout), (start) => ({ game, deal: name, start }));
    });
  }
  if (number.ok) return ok(numberedDeal(gameUnder(own, settings, flags), number.value));
  const examples = own.numberings?.flatMap(({ example }) => example ?? []) ?? [];
  return examples.length > 0 && /^[a-z]/.test(text)
    ? refuse(`${number.reason} Other programs' are written ${listed(examples, 'or')}.`)
    : number;
}

/** Whether a word of a command is meant as a deal. */
export const looksLikeDeal = (word: string, games: readonly GameKind[]): boolean =>
  /^[-+#\d]/.test(word) ||
  games.some(({ numberings }) => numberings?.some((numbering) => numbering.read(word)));
