import { parseDay } from '../../basics/days.js';
import { mapResult, ok, refuse, type Result } from '../../basics/result.js';
import type { GameKind } from '../../engine/game.js';
import { parseWholeNumber, refuseValue } from '../../engine/option.js';
import { parseFilter } from '../../features/records/game-list.js';
import type { Command } from './command.js';

type Name = 'stats' | 'history' | 'review' | 'replay' | 'resume' | 'try' | 'daily';

const FILLER = ['from', 'move', 'game'];

/** The commands about past games and days, from the words after their name. */
export function parseRecordCommand(
  name: Name,
  words: readonly string[],
  games: readonly GameKind[],
): Result<Command> {
  const text = words.filter((word) => !FILLER.includes(word)).join(' ');
  switch (name) {
    case 'history':
      return mapResult(parseFilter(words, games), (filter) => ({ name, filter }));
    case 'stats':
      return text === '' || text === 'reset'
        ? ok({ name, isReset: text === 'reset' })
        : refuseValue(name, '"reset" or nothing', text);
    case 'daily': {
      const day = parseDay(text);
      return day || text === '' || text === 'today'
        ? ok({ name, day })
        : refuseValue(name, 'a date such as 2027-01-31', text);
    }
    default: {
      if (name === 'review' && text === '') return ok({ name });
      const number = parseWholeNumber(text, 1, Number.MAX_SAFE_INTEGER);
      const wanted = name === 'try' ? `a move's number, as in "try 12"` : `a game's number in "history"`;
      return number
        ? ok({ name, number })
        : text === ''
          ? refuse(`${name} takes ${wanted}.`)
          : refuseValue(name, wanted, text);
    }
  }
}
