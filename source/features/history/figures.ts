import { inLinesOrOnScreen, toGive } from '../../basics/phrases.js';
import { ok, type Result } from '../../basics/result.js';
import { refuseValue } from '../../engine/option.js';
import { command } from '../../language/command.js';
import { askFirst, page, screen, told, unlessRefused, withServices } from '../../session/results.js';
import type { CommandResult, Session } from '../../session/session.js';
import { describeStats } from '../records/stats-text.js';
import { consult, type Consulting } from './consulting.js';

export const RESET_QUESTION = `Start the statistics afresh? A backup is kept, and so is the history.${inLinesOrOnScreen(' Answer yes or no.', '')}`;

export function parseIsReset(words: readonly string[]): Result<boolean> {
  const text = words.join(' ');
  return text === '' || text === 'reset'
    ? ok(text === 'reset')
    : refuseValue('stats', '"reset" or nothing', text);
}

export const showStats = command({
  name: 'stats',
  synonyms: ['statistics', 'results', 'scores', 'high scores'],
  group: 'Results',
  summary: 'Show your results, or start them afresh',
  details: [`${toGive('stats reset')} asks first, keeps a backup, and leaves the history as it is.`],
  takes: {
    usage: '[reset]',
    parse: ({ words }) => parseIsReset(words),
    complete: ({ words }) => (words.length === 0 ? ['reset'] : []),
  },
  run: withServices((session, isReset, services: Consulting) =>
    consult(session, services, 'stats', (records) =>
      isReset
        ? askFirst(session, RESET_QUESTION, (agreed) => reset(agreed, services))
        : { session, reply: page('Your results', describeStats(records.stats())) },
    ),
  ),
});

const reset = (session: Session, services: Consulting): CommandResult =>
  consult(session, services, 'stats', (records) =>
    unlessRefused(session, records.resetStats(), (text) => told(session, text)),
  );

export const showCalendar = command({
  name: 'calendar',
  group: 'Results',
  summary: 'Show the daily deals won, and the streak',
  run: withServices((session, _, services: Consulting) =>
    consult(session, services, 'history', (records) => ({
      session,
      reply: screen('calendar', records.calendar(true).lines()),
    })),
  ),
});
