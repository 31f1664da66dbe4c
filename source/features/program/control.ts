import { command } from '../../language/command.js';
import { declined, refused, screen } from '../../session/results.js';

export const pause = command({
  name: 'pause',
  group: 'Games',
  summary: 'Hide the cards and stop the clock',
  key: { keys: ['-'], quick: ['p'], help: 'Pause', line: ['pause', 10] },
  run: (session) => ({
    session,
    reply: screen('paused', ['Paused: the clock stands still until your next line.']),
    control: 'pause',
  }),
});

export const quit = command({
  name: 'quit',
  aliases: ['q', 'exit'],
  synonyms: ['bye', 'leave'],
  group: 'First steps',
  summary: 'Leave; the game is kept for next time',
  run: (session) => ({ session, control: 'quit' }),
});

const NOT_ASKED = 'Nothing has been asked.';

export const yes = command({
  name: 'yes',
  aliases: ['y'],
  group: 'In words',
  summary: 'Agree to what was just asked',
  run: (session) => (session.onYes ? { session, effect: session.onYes } : refused(session, NOT_ASKED)),
});

export const no = command({
  name: 'no',
  group: 'In words',
  summary: 'Decline it',
  run: (session) => (session.onYes ? declined(session) : refused(session, NOT_ASKED)),
});
