import { NOTHING } from '../../language/arguments.js';
import { command } from '../../language/command.js';
import { declined, refused } from '../../session/results.js';

const NOT_ASKED = 'Nothing has been asked.';

export const yes = command({
  name: 'yes',
  aliases: ['y'],
  group: 'In words',
  summary: 'Agree to what was just asked',
  takes: NOTHING,
  run: (session) => (session.onYes ? { session, effect: session.onYes } : refused(session, NOT_ASKED)),
});

export const no = command({
  name: 'no',
  group: 'In words',
  summary: 'Decline it',
  takes: NOTHING,
  run: (session) => (session.onYes ? declined(session) : refused(session, NOT_ASKED)),
});
