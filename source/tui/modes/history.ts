import { clamp, itemAt, stepRound, upTo } from '../../basics/lists.js';
import { capitalised, tabulate } from '../../basics/text.js';
import { COLUMN_NAMES, type GameFilter, GameList, OUTCOME_WORDS } from '../../session/records/game-list.js';
import type { GameRecord } from '../../session/records/ledger.js';
import { panelRoom } from '../table/regions.js';
import { ACCENT, button, CHOSEN, FAINT, type PanelContent, type Row } from '../spans.js';
import { type Binding, bothWays, closing, type Host, type Mode } from './mode.js';

const ACTIONS = [
  { label: 'Review', name: 'review' },
  { label: 'Replay', name: 'replay' },
  { label: 'Go on', name: 'resume' },
] as const;
const WIDEST = 96;
const MOST_ROWS = 24;
/** The filters, the names of the columns, a gap and the buttons. */
const OTHER_ROWS = 4;
/** Where the window is narrow, these columns go, in this order. */
const SPARE_COLUMNS = ['Help', 'Time', 'Deal', 'Moves', 'Date'].map((name) => COLUMN_NAMES.indexOf(name));
const GAME_COLUMN = COLUMN_NAMES.indexOf('Game');

/** The list of past games, with its filters and what can be done with the chosen one. */
export class HistoryMode implements Mode {
  private records: GameRecord[];
  private row = 0;
  private action = 0;

  constructor(
    private readonly host: Host,
    private readonly list: GameList,
    private filter: GameFilter,
  ) {
    this.records = list.matching(filter);
  }

  private get actions(): ReadonlyArray<(typeof ACTIONS)[number]> {
    const record = this.records[this.row];
    return ACTIONS.filter(({ name }) => record && (name !== 'resume' || record.result.outcome !== 'won'));
  }

  private get height(): number {
    return clamp(panelRoom(this.host.size).height - OTHER_ROWS, 1, MOST_ROWS);
  }

  bindings(): Binding[] {
    const { actions } = this;
    const action = actions[this.action];
    return [
      ...bothWays(['up', 'down'], ['choose', 3], (steps) => this.scroll(steps)),
      ...bothWays(['page-up', 'page-down'], undefined, (steps) => this.scroll(steps * this.height)),
      ...bothWays(['home', 'end'], undefined, (steps) => this.scroll(steps * this.records.length)),
      ...bothWays(
        ['left', 'right'],
        ['action', 5],
        (steps) => (this.action = action ? stepRound(upTo(actions.length), this.action, steps) : 0),
      ),
      {
        keys: ['enter'],
        line: action && [action.label.toLowerCase(), 1],
        run: () => action && this.act(action.name),
      },
      { keys: ['tab'], line: ['game', 4], run: () => this.nextGame() },
      { keys: ['space'], line: ['outcome', 4], run: () => this.nextOutcome() },
      closing(this.host),
    ];
  }

  scroll(rows: number): void {
    this.row = clamp(this.row + rows, 0, Math.max(0, this.records.length - 1));
    if (!this.actions[this.action]) this.action = 0;
  }

  panel(): PanelContent {
    const { records, height, filter, host } = this;
    const width = Math.min(WIDEST, panelRoom(host.size).width);
    const first = clamp(this.row - (height >> 1), 0, Math.max(0, records.length - height));
    const cells = records.slice(first, first + height).map((record) => this.list.cells(record));
    const [names = '', ...lines] = fitted([COLUMN_NAMES, ...cells], width - 2);
    const lineRow = (offset: number): Row => {
      const [line, index] = [lines[offset], first + offset];
      if (line === undefined) return index === 0 ? [{ text: `  ${this.list.lines(filter)[0]}` }] : [];
      const isChosen = index === this.row;
      const text = `${isChosen ? host.glyphs.cursor.charAt(0) : ' '} ${line}`.padEnd(width);
      const onClick = (): void => (isChosen ? this.act('review') : this.scroll(index - this.row));
      return [{ text, paint: isChosen ? CHOSEN : undefined, onClick }];
    };
    return {
      title: [{ text: ' History ', paint: ACCENT }],
      width,
      rows: [
        [
          button(filter.kind?.title ?? 'All games', () => this.nextGame()),
          { text: ' ' },
          button(filter.outcome ? capitalised(OUTCOME_WORDS[filter.outcome]) : 'Any outcome', () =>
            this.nextOutcome(),
          ),
        ],
        [{ text: `  ${names}`, paint: FAINT }],
        ...upTo(height).map(lineRow),
        [],
        this.actions.flatMap(({ label, name }, index) => [
          button(label, () => this.act(name), index === this.action),
          { text: ' ' },
        ]),
      ],
      footnote: records.length > 0 ? [{ text: ` ${this.row + 1} of ${records.length} `, paint: FAINT }] : [],
    };
  }

  private nextGame(): void {
    const kinds = this.host.session.games;
    this.refilter({ kind: kinds[kinds.findIndex((kind) => kind === this.filter.kind) + 1] });
  }

  private nextOutcome(): void {
    const outcomes = ['won', 'lost', 'playing'] as const;
    this.refilter({ outcome: outcomes[outcomes.findIndex((each) => each === this.filter.outcome) + 1] });
  }

  private refilter(change: GameFilter): void {
    this.filter = { ...this.filter, ...change };
    this.records = this.list.matching(this.filter);
    this.row = this.action = 0;
  }

  /** Another game closes the list by coming into play, and a refusal leaves it open. */
  private act(name: (typeof ACTIONS)[number]['name']): void {
    const { number, result } = itemAt(this.records, this.row);
    if (name === 'resume' && result.id === this.host.session.match.id) this.host.close();
    else this.host.run({ name, number });
  }
}

function fitted(rows: readonly string[][], width: number): string[] {
  const without = (dropped: readonly number[], isBrief: boolean): string[] =>
    tabulate(
      rows.map((row) =>
        row
          .map((cell, column) => (isBrief && column === GAME_COLUMN ? cell.replace(/[ ,].*/, '') : cell))
          .filter((_, column) => !dropped.includes(column)),
      ),
    );
  const variants = upTo(SPARE_COLUMNS.length + 1).flatMap((count) =>
    [false, true].map((isBrief) => without(SPARE_COLUMNS.slice(0, count), isBrief)),
  );
  return variants.find((lines) => lines.every(({ length }) => length <= width)) ?? itemAt(variants, -1);
}
