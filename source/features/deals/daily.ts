import { type Day, parseDay } from '../../basics/days.js';
import { toGive } from '../../basics/phrases.js';
import { ok, type Result } from '../../basics/result.js';
import { refuseValue } from '../../engine/option.js';
import { gameUnder } from '../../engine/settings.js';
import { command } from '../../language/command.js';
import { dealDaily } from './dealing.js';

export const daily = command({
  name: 'daily',
  group: 'Games',
  summary: "Play today's deal, or an earlier day's",
  details: [`${toGive('daily 2027-01-31')} plays a day that you missed, which does not mend the streak.`],
  takes: {
    usage: '[DATE]',
    parse({ words }): Result<Day | undefined> {
      const text = words.filter((word) => word !== 'game').join(' ');
      const day = parseDay(text);
      return day || text === '' || text === 'today'
        ? ok(day)
        : refuseValue('daily', 'a date such as 2027-01-31', text);
    },
  },
  run: (session, day) => ({
    session,
    effect: dealDaily(gameUnder(session.match.game.kind, session.settings), day),
  }),
});
