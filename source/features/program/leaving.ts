import { NOTHING } from '../../language/arguments.js';
import { command } from '../../language/command.js';
import { screen } from '../../session/reply.js';

export const pause = command({
  name: 'pause',
  group: 'Games',
  summary: 'Hide the cards and stop the clock',
  key: { keys: ['-'], quick: ['p'], help: 'Pause', line: ['pause', 10] },
  takes: NOTHING,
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
  takes: NOTHING,
  run: (session) => ({ session, control: 'quit' }),
});
