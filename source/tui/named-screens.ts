import type { Choices } from '../engine/option.js';
import { openCalendar } from './screens/calendar.js';
import { showHelp } from './screens/help.js';
import { openHistory } from './screens/history.js';
import { showMenu } from './screens/menu.js';
import { showNewGame } from './screens/new-game.js';
import { showBrief } from './screens/play/Messages.js';
import { openReview } from './screens/review/review.js';
import { settings } from './screens/settings.js';
import { pauseScreen } from './screens/waiting.js';
import type { Update } from './state/state.js';
import { open } from './state/updates.js';

/** The screens that a command can open, by the name in its reply. Any other name gets the reply's lines as a page. */
export const SCREENS: Readonly<Record<string, (about: Choices) => Update>> = {
  brief: () => showBrief,
  calendar: () => openCalendar,
  help: () => showHelp,
  history: openHistory,
  // The command's key is offered as "new", and its name is the word on the menu's button.
  menu: () => (state) => (state.typedAt === undefined ? showNewGame : showMenu)(state),
  paused: () => open(pauseScreen, {}),
  review: openReview,
  settings: () => open(settings, { row: 0 }),
};
