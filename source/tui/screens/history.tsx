import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp, itemAt, upTo } from '../../basics/lists.js';
import { capitalised, tabulate } from '../../basics/text.js';
import type { Choices } from '../../engine/option.js';
import {
  COLUMN_NAMES,
  type GameFilter,
  type GameList,
  OUTCOME_WORDS,
} from '../../features/records/game-list.js';
import type { GameRecord } from '../../features/records/ledger.js';
import { firstShown, List, rowAfterWindow } from '../components/List.js';
import { Panel } from '../components/Panel.js';
import { Button, Label, Row } from '../components/text.js';
import { useLook } from '../looks/look.js';
import { shortTitle } from '../looks/wording.js';
import { bothWays, closing } from '../state/bindings.js';
import { useScreenState } from '../state/context.js';
import type { Screen, State, Update } from '../state/state.js';
import { close, open, send, setProps, unchanged, withRecords } from '../state/updates.js';
import { panelHeight, panelWidth } from '../table/regions.js';

const LABELS = { review: 'Review', replay: 'Replay', resume: 'Go on' };
const OUTCOMES = ['won', 'lost', 'playing'] as const;
const WIDEST = 96;
const MOST_ROWS = 24;
/** The filters, the names of the columns, a gap and the buttons. */
const OTHER_ROWS = 4;
/** Where the window is narrow, these columns go, in this order. */
const SPARE_COLUMNS = ['Help', 'Time', 'Deal', 'Moves', 'Date'].map((name) => COLUMN_NAMES.indexOf(name));
const GAME_COLUMN = COLUMN_NAMES.indexOf('Game');

type Action = keyof typeof LABELS;

type Props = {
  readonly list: GameList;
  readonly filter: GameFilter;
  readonly records: readonly GameRecord[];
  readonly row: number;
  /** The first row that was in sight when `row` was chosen. */
  readonly top: number;
  readonly action: Action;
};

/** The list of past games, with its filters and what can be done with the chosen one. */
const history: Screen<Props> = {
  bindings(props, state) {
    const { action, records } = props;
    const label = LABELS[action].toLowerCase();
    return [
      ...bothWays(['up', 'down'], (steps) => scroll(props, steps), ['choose', 3]),
      ...bothWays(['page-up', 'page-down'], (steps) => scroll(props, steps * listHeight(state))),
      ...bothWays(['home', 'end'], (steps) => scroll(props, steps * records.length)),
      ...bothWays(['left', 'right'], (steps) => stepAction(props, steps), ['action', 5]),
      { keys: ['enter'], offer: records.length > 0 ? [label, 1] : undefined, run: act(props, action) },
      { keys: ['tab'], offer: ['game', 4], run: nextGame(props) },
      { keys: ['space'], offer: ['outcome', 4], run: nextOutcome(props) },
      closing(),
    ];
  },
  scroll,
  Panel: History,
};

export const openHistory = ({ game, outcome }: Choices): Update =>
  withRecords((records) =>
    records
      ? showList(records.list(), { game, outcome: OUTCOMES.find((each) => each === outcome) })
      : unchanged,
  );

const showList = (list: GameList, filter: GameFilter): Update =>
  open(history, { list, filter, records: list.matching(filter), row: 0, top: 0, action: 'review' });

const listHeight = ({ size }: State): number => clamp(panelHeight(size) - OTHER_ROWS, 1, MOST_ROWS);

const actionsFor = (record: GameRecord | undefined): Action[] =>
  !record ? [] : record.result.outcome === 'won' ? ['review', 'replay'] : ['review', 'replay', 'resume'];

function scroll(props: Props, rows: number): Update {
  const row = clamp(props.row + rows, 0, Math.max(0, props.records.length - 1));
  const action = actionsFor(props.records[row]).includes(props.action) ? props.action : 'review';
  return (state) => setProps(history, { row, action, top: firstInSight(props, listHeight(state)) })(state);
}

const firstInSight = ({ row, records, top }: Props, height: number): number =>
  firstShown(row, records.length, height, top);

function stepAction(props: Props, steps: number): Update {
  const actions = actionsFor(props.records[props.row]);
  const action = actions.at((actions.indexOf(props.action) + steps) % actions.length);
  return action ? setProps(history, { action }) : unchanged;
}

/** After the last choice of a filter comes none. */
const after = <Choice,>(choices: readonly Choice[], choice: Choice | undefined): Choice | undefined =>
  choices[choices.findIndex((each) => each === choice) + 1];

function nextGame({ list, filter }: Props): Update {
  return (state) => {
    const names = state.session.games.map(({ name }) => name);
    return showList(list, { ...filter, game: after(names, filter.game) })(state);
  };
}

const nextOutcome =
  ({ list, filter }: Props): Update =>
  (state) =>
    showList(list, { ...filter, outcome: after(OUTCOMES, filter.outcome) })(state);

/** Another game closes the list by coming into play, and a refusal leaves it open. */
const act =
  ({ records, row }: Props, action: Action): Update =>
  (state) => {
    const record = records[row];
    if (!record) return state;
    const isInPlay = action === 'resume' && record.result.id === state.session.match.id;
    return isInPlay ? close(state) : send(`${action} ${record.number}`)(state);
  };

function History(props: Props): ReactElement {
  const { list, filter, records, row } = props;
  const width = useScreenState(({ size }) => panelWidth(size, WIDEST));
  const height = useScreenState(listHeight);
  const kind = useScreenState(({ session }) => session.games.find(({ name }) => name === filter.game));
  const [pointsRight, pointsLeft] = useLook().glyphs.cursor;
  const first = firstInSight(props, height);
  const cells = records.slice(first, first + height).map((record) => list.cells(record));
  const [names, ...lines] = fitColumns([COLUMN_NAMES, ...cells], width - 2);
  const place = records.length > 0 && (
    <>
      {first > 0 && (
        <Label tone="accent" onClick={scroll(props, first - height - row)}>{` ${pointsLeft} `}</Label>
      )}
      <Label tone="faint">{` ${row + 1} of ${records.length} `}</Label>
      {first + height < records.length && (
        <Label
          tone="accent"
          onClick={scroll(props, rowAfterWindow(first, records.length, height) - row)}
        >{` ${pointsRight} `}</Label>
      )}
    </>
  );
  const outcome = filter.outcome ? capitalised(OUTCOME_WORDS[filter.outcome]) : 'Any outcome';
  const click = (line: number): Update =>
    first + line === row ? act(props, 'review') : scroll(props, first + line - row);
  return (
    <Panel title="History" width={width} footnote={place}>
      <Row gap={1}>
        <Button label={kind?.title ?? 'All games'} onClick={nextGame(props)} />
        <Button label={outcome} onClick={nextOutcome(props)} />
      </Row>
      <Label tone="faint">{`  ${names}`}</Label>
      <Box flexDirection="column" height={height} marginBottom={1}>
        {records.length === 0 && <Label>{`  ${list.lines(filter)[0]}`}</Label>}
        <List lines={lines} chosen={row - first} onClick={click} />
      </Box>
      <Row gap={1}>
        {actionsFor(records[row]).map((each) => (
          <Button
            key={each}
            label={LABELS[each]}
            onClick={act(props, each)}
            isChosen={each === props.action}
          />
        ))}
      </Row>
    </Panel>
  );
}

/** A narrow window gets shorter names for the games first, and then fewer columns. */
function fitColumns(rows: readonly string[][], width: number): string[] {
  const brief = rows.map((row) => row.with(GAME_COLUMN, shortTitle(itemAt(row, GAME_COLUMN))));
  const variants = upTo(SPARE_COLUMNS.length + 1).flatMap((count) => {
    const dropped = SPARE_COLUMNS.slice(0, count);
    const kept = (row: string[]): string[] => row.filter((_, column) => !dropped.includes(column));
    return [tabulate(rows.map(kept)), tabulate(brief.map(kept))];
  });
  return variants.find((lines) => lines.every(({ length }) => length <= width)) ?? itemAt(variants, -1);
}
