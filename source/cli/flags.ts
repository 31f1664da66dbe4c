import type { GameKind } from '../engine/game.js';
import { allOptions } from '../features/settings/options.js';

/** They read what is stored, and take words of their own. */
export const RECORD_MODES = ['stats', 'history', 'review', 'habits'] as const;
export type RunMode = 'play' | 'solve' | 'puzzle' | (typeof RECORD_MODES)[number];

export type Flag = {
  readonly name: string;
  /** How the help shows its value. A switch has none. */
  readonly usage?: string;
  readonly summary: string;
  readonly modes: readonly RunMode[];
};

/** The flags that each pick what is played. */
export const DEAL_SOURCES = ['deal', 'daily', 'layout', 'load'];

export const EVERY_MODE: readonly RunMode[] = ['play', 'solve', 'puzzle', ...RECORD_MODES];

/** The flags that are not also settings. */
export const RUN_FLAGS: readonly Flag[] = [
  {
    name: 'deal',
    usage: 'N',
    summary: '617, ms24, greenfelt:7; solve also takes ranges: 1-1000',
    modes: ['play', 'solve', 'puzzle'],
  },
  { name: 'daily', summary: "today's deal, the same on every machine", modes: ['play'] },
  {
    name: 'layout',
    usage: 'FILE',
    summary: "a position, ours or another program's; - is standard input",
    modes: ['play', 'solve'],
  },
  { name: 'pick', usage: 'N', summary: 'which deal, of a file of many', modes: ['play', 'solve'] },
  { name: 'load', usage: 'FILE', summary: 'a game written by the save command', modes: ['play', 'review'] },
  { name: 'fair', summary: 'let the coach play, seeing only what you would', modes: ['solve'] },
  { name: 'limit', usage: 'SECONDS', summary: 'time for each deal (default 10)', modes: ['solve'] },
  { name: 'jobs', usage: 'N', summary: 'deals searched at once (default: all cores)', modes: ['solve'] },
  { name: 'verdict-only', summary: 'leave out the moves, and the work of shortening them', modes: ['solve'] },
  { name: 'json', summary: 'print JSON', modes: ['solve', 'puzzle', ...RECORD_MODES] },
  { name: 'help', summary: 'show this help', modes: EVERY_MODE },
  { name: 'version', summary: 'show the version', modes: EVERY_MODE },
];

/** A display flag does no harm to `solve` or `stats`, and lets a shell alias carry it everywhere. */
export const allFlags = (games: readonly GameKind[]): Flag[] => [
  ...RUN_FLAGS,
  ...allOptions(games).map((option): Flag => {
    const isRule = games.some((kind) => kind.options.includes(option));
    return { ...option, modes: isRule ? ['play', 'solve'] : EVERY_MODE };
  }),
];
