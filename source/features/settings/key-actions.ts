import type { Commands, Key } from '../../language/command.js';

/** Something that a key can do at the table. The key line, the help and `bind` are all made from these. */
export type KeyAction = Key & { readonly name: string };

/* The full screen does these itself. Every other action is the `key` of a command. */
const SIDEWAYS = { help: 'Go to the next pile', line: ['move', 5] } as const;
const UP_AND_DOWN = { ...SIDEWAYS, help: 'Choose a card in a build, or change rows' };

const CARD_GESTURES = [
  { name: 'left', keys: ['left'], vim: ['h'], ...SIDEWAYS },
  { name: 'right', keys: ['right'], vim: ['l'], ...SIDEWAYS },
  { name: 'up', keys: ['up'], vim: ['k'], ...UP_AND_DOWN },
  { name: 'down', keys: ['down'], vim: ['j'], ...UP_AND_DOWN },
  { name: 'previous', keys: ['['], help: 'Jump to a card that can move' },
  { name: 'next', keys: [']'], quick: ['n'], help: 'Jump to a card that can move', line: ['jump', 8] },
  { name: 'grab', keys: ['space'], help: 'Pick up, or put down', line: ['pick up', 4] },
  { name: 'send', keys: ['enter'], help: 'Send the card to its best place', line: ['play', 3] },
  { name: 'cancel', keys: ['escape'], help: 'Put the cards back, or stop a search', line: ['put back', 1] },
] as const satisfies readonly KeyAction[];

const LINE_GESTURES = [
  { name: 'recall', keys: ['ctrl-p'], help: 'The last command' },
  { name: 'type', keys: [':'], help: 'Type a command, such as undo 3', line: ['command', 6] },
] as const satisfies readonly KeyAction[];

export type Gesture = (typeof CARD_GESTURES | typeof LINE_GESTURES)[number]['name'];

export const keyActions = (commands: Commands): KeyAction[] => [
  ...CARD_GESTURES,
  ...commands.flatMap(({ name, needs, key }) => (key ? [{ name, command: name, needs, ...key }] : [])),
  ...LINE_GESTURES,
];
