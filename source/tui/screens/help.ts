import { COMMANDS } from '../../app/commands.js';
import { tabulate } from '../../basics/text.js';
import { commandsHelp, rulesHelp } from '../../features/program/help.js';
import { setPuzzle } from '../../features/puzzles/puzzle.js';
import { hasPileKeys, SUSPEND_KEY } from '../../features/settings/bindings.js';
import { onScreen } from '../looks/wording.js';
import { helpRows } from '../state/bindings.js';
import type { Binding, State, Update } from '../state/state.js';
import { typing } from './command-line.js';
import { table } from './play/table.js';
import { type Page, showPages } from './reader.js';

export const showHelp: Update = (state) => showPages(helpPages(state), '?', 'f1')(state);

/** The keys are listed from the screens' own bindings. */
function helpPages(state: State): Page[] {
  const { match, settings, practice } = state.session;
  const { glyphs } = state.look;
  const marks = [
    `${glyphs.held} held`,
    `${glyphs.target} takes it`,
    `${glyphs.moved} just moved`,
    `${glyphs.hintFrom} advised`,
    `${glyphs.hintTo} its place`,
    `${glyphs.fold} folded`,
    `${glyphs.lit} ${match.game.lights?.meaning ?? 'named'}`,
    ...(state.hand.view.piles.some(({ marksExit }) => marksExit) ? [`${glyphs.exit} can leave`] : []),
    ...(state.hand.view.piles.some(({ runHeads }) => runHeads)
      ? [
          `${glyphs.freeRun.charAt(0)} moves together`,
          `${glyphs.run.charAt(0)} a buried run`,
          'Q-5 queen down to five',
        ]
      : []),
  ];
  const tableKeys = tabulate([
    ...helpRows(numberedPilesFirst(table.bindings({}, state)), glyphs),
    ...(hasPileKeys(settings) ? [] : [['Letters', 'Type a command']]),
    ['Ctrl-C', 'Save and quit'],
    ...(state.keys.actions.has(SUSPEND_KEY) ? [] : [['Ctrl-Z', 'Suspend; "fg" comes back']]),
    ['Mouse', 'Click or drag to move; double-click or right-click for the best place'],
    ['Menu', 'The button at the bottom right leads to every screen'],
    ['Marks', marks.join(', ')],
  ]);
  const howToType = hasPileKeys(settings) ? ['Press : first, since letters are keys.', ''] : [];
  const typingKeys = tabulate(helpRows(typing.bindings({}, state), glyphs));
  const aboutPuzzles = [`${setPuzzle.summary}.`, ...(setPuzzle.details ?? [])];
  return [
    ...(practice?.puzzle
      ? [{ title: 'Puzzle', lines: aboutPuzzles.map((line) => onScreen(line, state)) }]
      : []),
    { title: 'Keys', lines: [match.game.kind.summary, '', ...tableKeys] },
    { title: 'Rules', lines: rulesHelp(match.game) },
    {
      title: 'Commands',
      lines: [...howToType, ...commandsHelp(match, COMMANDS), '', 'While typing:', ...typingKeys],
    },
  ];
}

/** The table piles' keys are explained in full, so they come before the letters. */
function numberedPilesFirst(bindings: readonly Binding[]): Binding[] {
  const isNumbered = ({ keys }: Binding): number => Number(/^\d$/.test(keys[0] ?? ''));
  return bindings.toSorted((a, b) => isNumbered(b) - isNumbered(a));
}
