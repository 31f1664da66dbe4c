import type { GamePart } from '../../match/game-parts.js';

/** Something that a key can do at the table. The key line, the help, the footer and `bind` are all made from these. */
export type KeyAction = {
  /** As `bind` takes it. With no `command`, the full screen does it itself. */
  readonly name: string;
  readonly command?: string;
  /** Its keys in every scheme, those added in `quick` and `vim`, and those added in `vim` alone. */
  readonly keys: readonly string[];
  readonly quick?: readonly string[];
  readonly vim?: readonly string[];
  readonly help: string;
  /** Its words on the key line. When the line is too short, the highest number goes first. */
  readonly line?: readonly [label: string, priority: number];
  readonly needs?: GamePart;
};

const ACTIONS = [
  { name: 'left', keys: ['left'], vim: ['h'], help: 'Go to the next pile', line: ['move', 5] },
  { name: 'right', keys: ['right'], vim: ['l'], help: 'Go to the next pile', line: ['move', 5] },
  {
    name: 'up',
    keys: ['up'],
    vim: ['k'],
    help: 'Choose a card in a build, or change rows',
    line: ['move', 5],
  },
  {
    name: 'down',
    keys: ['down'],
    vim: ['j'],
    help: 'Choose a card in a build, or change rows',
    line: ['move', 5],
  },
  { name: 'previous', keys: ['['], help: 'Jump to a card that can move' },
  { name: 'next', keys: [']'], quick: ['n'], help: 'Jump to a card that can move', line: ['jump', 8] },
  { name: 'grab', keys: ['space'], help: 'Pick up, or put down', line: ['pick up', 4] },
  {
    name: 'send',
    keys: ['enter'],
    help: 'Send the card to its best place; again, to its next',
    line: ['play', 3],
  },
  {
    name: 'draw',
    command: 'newcard',
    keys: ['tab'],
    quick: ['d'],
    help: 'Draw',
    line: ['draw', 3],
    needs: 'deck',
  },
  {
    name: 'discard',
    command: 'w',
    keys: ['/'],
    help: "Send the discard's top card to its best place",
    needs: 'deck',
  },
  { name: 'cancel', keys: ['escape'], help: 'Put the cards back, or stop a search', line: ['put back', 1] },
  {
    name: 'finish',
    command: 'finish',
    keys: ['*'],
    help: 'Play out a sure win',
    line: ['finish', 0],
    needs: 'finish',
  },
  { name: 'undo', command: 'undo', keys: [','], quick: ['u'], help: 'Undo', line: ['undo', 2] },
  { name: 'redo', command: 'redo', keys: ['.'], quick: ['r'], help: 'Redo', line: ['redo', 9] },
  { name: 'advice', command: '!', keys: ['!'], help: 'Ask for advice; again, play it', line: ['advice', 2] },
  {
    name: 'menu',
    command: 'menu',
    keys: ['+'],
    help: 'New game: choose the game and its rules',
    line: ['new', 1],
  },
  { name: 'settings', command: 'set', keys: ['='], help: 'Settings', line: ['settings', 7] },
  { name: 'pause', command: 'pause', keys: ['-'], quick: ['p'], help: 'Pause', line: ['pause', 10] },
  { name: 'help', command: 'help', keys: ['?'], help: 'Help', line: ['help', 1] },
  { name: 'recall', keys: ['ctrl-p'], help: 'The last command' },
  { name: 'type', keys: [':'], help: 'Type a command, such as "undo 3"', line: ['command', 6] },
] as const satisfies readonly KeyAction[];

export const KEY_ACTIONS: readonly KeyAction[] = ACTIONS;

export type ActionName = (typeof ACTIONS)[number]['name'];
/** The actions that are no command. */
export type Gesture = Exclude<(typeof ACTIONS)[number], { command: string }>['name'];
