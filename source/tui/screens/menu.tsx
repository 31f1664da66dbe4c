import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp, itemAt } from '../../basics/lists.js';
import { type GamePart, hasPart } from '../../match/game-parts.js';
import { firstShown, List, rowAfterWindow } from '../components/List.js';
import { Panel } from '../components/Panel.js';
import { More, TextWidth } from '../components/text.js';
import { bothWays, closing } from '../state/bindings.js';
import { useScreenState } from '../state/context.js';
import { cleared } from '../state/line.js';
import type { Screen, Update } from '../state/state.js';
import {
  changeProps,
  close,
  closeAndSend,
  editCommandLine,
  inOrder,
  open,
  request,
  unchanged,
} from '../state/updates.js';
import { panelHeight, panelWidth } from '../table/regions.js';
import { askForDealNumber } from './deal-number.js';
import { showNewGame } from './new-game.js';

const WIDTH = 34;

type Item = {
  readonly label: string;
  readonly run: Update;
  readonly needs?: GamePart;
  readonly isForPuzzle?: boolean;
};

const byCommand = (label: string, command: string): Item => ({ label, run: closeAndSend(command) });

const COLUMNS: ReadonlyArray<readonly Item[]> = [
  [
    { label: 'New game', run: showNewGame },
    { label: 'Deal by number', run: (state) => askForDealNumber(state.session.match.game.kind)(state) },
    byCommand('Daily deal', 'daily'),
    byCommand('Puzzle', 'puzzle'),
    { ...byCommand('Puzzle answer', 'answer'), isForPuzzle: true },
    byCommand('Restart', 'restart'),
    byCommand('Undo', 'undo'),
    byCommand('Redo', 'redo'),
    byCommand('Advice', '!'),
    byCommand('Resign', 'resign'),
    byCommand('Previous game', 'back'),
    { ...byCommand('Collect cards', 'collect'), needs: 'suit piles' },
  ],
  [
    byCommand('Statistics', 'stats'),
    byCommand('Calendar', 'calendar'),
    byCommand('History', 'history'),
    byCommand('Review', 'review'),
    byCommand('Habits', 'habits'),
    byCommand('Share', 'share'),
    byCommand('Settings', 'set'),
    byCommand('Rules', 'rules'),
    byCommand('Help', 'help'),
    byCommand('Pause', 'pause'),
    byCommand('Quit', 'quit'),
  ],
];

type Props = { readonly columns: typeof COLUMNS; readonly column: number; readonly row: number };

/** The way to every other screen, and to what a narrow key line has no room for. */
const menu: Screen<Props> = {
  bindings: ({ columns, column, row }) => [
    { keys: ['enter'], offer: ['open', 1], run: itemAt(itemAt(columns, column), row).run },
    ...bothWays(['left', 'right'], (steps) => choose(column + steps, row), ['choose', 3]),
    ...bothWays(['up', 'down'], (steps) => choose(column, row + steps), ['choose', 3]),
    closing(),
  ],
  scroll: ({ columns, column, row }, rows) =>
    choose(column, clamp(row + Math.sign(rows), 0, itemAt(columns, column).length - 1)),
  Panel: Menu,
};

export const showMenu: Update = (state) => {
  const { match, practice } = state.session;
  const fits = ({ needs, isForPuzzle }: Item): boolean =>
    hasPart(match, needs) && (!isForPuzzle || practice?.puzzle !== undefined);
  const columns = COLUMNS.map((items) => items.filter(fits));
  return open(menu, { columns, column: 0, row: 0 })(state);
};

/** For the button, which is there whatever has the keys: it takes them from a half-typed line or a search. */
export const toggleMenu: Update = (state) =>
  inOrder(
    editCommandLine(cleared),
    state.task && state.task !== 'deal' ? request({ kind: 'cancel' }) : unchanged,
    state.overlay?.screen === menu ? close : showMenu,
  )(state);

/** Up and down go round. A step sideways from below the end of a shorter column lands on its last item. */
const choose = (wantedColumn: number, row: number): Update =>
  changeProps(menu, (props) => {
    const column = (wantedColumn + COLUMNS.length) % COLUMNS.length;
    const { length } = itemAt(props.columns, column);
    return { column, row: column === props.column ? (row + length) % length : Math.min(row, length - 1) };
  });

function Menu({ columns, column, row }: Props): ReactElement {
  const rows = Math.max(...columns.map(({ length }) => length));
  const width = useScreenState(({ size }) => panelWidth(size, WIDTH));
  const height = useScreenState(({ size }) => Math.min(rows, panelHeight(size)));
  const first = firstShown(row, rows, height);
  const more = rows > height && (
    <More onClick={choose(COLUMNS.length - 1, rowAfterWindow(first, rows, height))} />
  );
  return (
    <Panel title="Menu" width={width} footnote={more}>
      <Box>
        <TextWidth value={Math.floor(width / COLUMNS.length)}>
          {columns.map((items, index) => (
            <Box key={index} flexDirection="column">
              <List
                lines={items.slice(first, first + height).map(({ label }) => label)}
                chosen={index === column ? row - first : -1}
                onClick={(line) => itemAt(items, first + line).run}
              />
            </Box>
          ))}
        </TextWidth>
      </Box>
    </Panel>
  );
}
