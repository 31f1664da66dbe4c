import { ok, refuse, type Result } from '../../basics/result.js';
import { PYSOL_DIGITS } from '../../cards/deal-number.js';
import type { GameKind } from '../../engine/game.js';
import { unknownGame } from '../../engine/settings.js';
import { looksLikeDeal } from '../../features/deals/deal-names.js';
import type { Command } from './command.js';

export const DEAL_WORDS = ['daily', 'mirror'];

export function parseNewGame(words: readonly string[], games: readonly GameKind[]): Result<Command> {
  // PySolFC's twenty digits may be typed in groups.
  const joined = words
    .join(' ')
    .replace(/(?<!\S)#?\d[\d ]+$/, (groups) =>
      groups.replace(/\D/g, '').length === PYSOL_DIGITS ? groups.replaceAll(' ', '') : groups,
    );
  let kind: GameKind | undefined;
  let deal: string | undefined;
  for (const word of joined.split(' ').filter(Boolean)) {
    if (kind?.title.toLowerCase().split(' ').includes(word)) continue;
    const named = games.find(({ name }) => name === word);
    if (named ? kind : deal) return refuse('newgame takes one game and one deal at most.');
    if (named) kind = named;
    else if (DEAL_WORDS.includes(word) || looksLikeDeal(word, games)) deal = word;
    else return unknownGame(word, games);
  }
  return ok({ name: 'newgame', kind, deal });
}
