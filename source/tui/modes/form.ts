import { clamp, stepRound, upTo } from '../../basics/lists.js';
import { capitalised } from '../../basics/text.js';
import type { Option } from '../../engine/option.js';
import { panelRoom } from '../table/regions.js';
import { wrapLine } from '../components/wrap.js';
import { ACCENT, button, CHOSEN, FAINT, FILL, type PanelContent, type Row, type Span } from '../spans.js';
import { bothWays, closing, type Binding, type Host, type Mode } from './mode.js';

export type Field = {
  readonly name: string;
  readonly value: string;
  readonly summary: string;
  step(steps: 1 | -1): void;
};

export const fieldFor = (option: Option, value: string, change: (value: string) => void): Field => ({
  name: option.name,
  value,
  summary: option.summary,
  step: (steps) => change(stepRound(option.choices, option.choices.indexOf(value), steps)),
});

const WIDTH = 38;
const NAME_WIDTH = 12;
const VALUE_WIDTH = 16;
/** Two for the summary, one for the buttons, and one above each. */
const OTHER_ROWS = 5;

/** Rows of choices in a panel. */
export abstract class FormMode implements Mode {
  readonly outlastsMoves = true;
  private row = 0;

  constructor(
    protected readonly host: Host,
    private readonly title: string,
    /** So that the panel keeps its place as the fields change. */
    private readonly fewestRows = 0,
  ) {}

  protected abstract fields(): Field[];
  /** What Enter does, and its word. */
  protected abstract readonly confirm: { readonly label: string; run(): void };
  protected abstract moreButtons(): Span[];

  bindings(): Binding[] {
    const change = (steps: 1 | -1): void => this.fields()[this.row]?.step(steps);
    const choose = (steps: number): void =>
      void (this.row = stepRound(upTo(this.fields().length), this.row, steps));
    return [
      ...bothWays(['up', 'down'], ['choose', 3], choose),
      ...bothWays(['shift-tab', 'tab'], undefined, choose),
      ...bothWays(['left', 'right'], ['change', 2], change),
      { keys: ['space'], run: () => change(1) },
      { keys: ['enter'], line: [this.confirm.label.toLowerCase(), 1], run: () => this.confirm.run() },
      closing(this.host),
    ];
  }

  scroll(rows: number): void {
    this.row = clamp(this.row + Math.sign(rows), 0, this.fields().length - 1);
  }

  panel(): PanelContent {
    const room = panelRoom(this.host.size);
    const fields = this.fields();
    const width = Math.min(WIDTH, room.width);
    const height = clamp(room.height - OTHER_ROWS, 1, Math.max(this.fewestRows, fields.length));
    const first = clamp(this.row - (height >> 1), 0, Math.max(0, fields.length - height));
    const summary = wrapLine(capitalised(fields[this.row]?.summary ?? ''), width);
    return {
      title: [{ text: ` ${this.title} `, paint: ACCENT }],
      width,

      rows: [
        ...upTo(height).map((index) => this.fieldRow(fields[first + index], first + index)),
        [],
        ...upTo(2).map((index) => [{ text: summary[index] ?? '', paint: FAINT }]),
        [],
        [button(this.confirm.label, () => this.confirm.run(), true), FILL, ...this.moreButtons()],
      ],
      footnote:
        fields.length > height
          ? [
              {
                text: ' more ',
                paint: ACCENT,
                onClick: () => (this.row = this.row < fields.length - 1 ? fields.length - 1 : 0),
              },
            ]
          : [],
    };
  }

  private fieldRow(field: Field | undefined, index: number): Row {
    if (!field) return [];
    const [pointsRight = '', pointsLeft = ''] = this.host.glyphs.cursor;
    const isCurrent = index === this.row;
    const click = (steps?: 1 | -1) => (): void => {
      this.row = index;
      if (steps) field.step(steps);
    };
    const arrow = isCurrent ? ACCENT : FAINT;
    return [
      {
        text: capitalised(field.name),
        width: NAME_WIDTH,
        paint: isCurrent ? ACCENT : FAINT,
        onClick: click(),
      },
      { text: ` ${pointsLeft} `, paint: arrow, onClick: click(-1) },
      {
        text: ` ${field.value}`.padEnd(VALUE_WIDTH),
        paint: isCurrent ? CHOSEN : undefined,
        onClick: click(1),
      },
      { text: ` ${pointsRight} `, paint: arrow, onClick: click(1) },
    ];
  }
}
