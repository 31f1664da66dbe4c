import { addDays, type Day } from '../../basics/days.js';
import { itemAt, upTo } from '../../basics/lists.js';
import { Calendar, CALENDAR_LEGEND, monthName, WEEKDAYS, weeksAround } from '../../session/records/daily.js';
import { panelRoom } from '../table/regions.js';
import {
  ACCENT,
  button,
  CHOSEN,
  FAINT,
  FILL,
  type PanelContent,
  type Row,
  type Span,
  STRONG,
} from '../spans.js';
import { type Binding, bothWays, closing, type Host, type Mode } from './mode.js';

const WIDTH = 32;
const MOST_WEEKS = 6;
const DAY_PAINTS = { won: ACCENT, late: STRONG, open: undefined };

/** The daily deals by month. Any day up to today can be played. */
export class CalendarMode implements Mode {
  private day: Day;

  constructor(
    private readonly host: Host,
    private readonly calendar: Calendar,
  ) {
    this.day = calendar.today;
  }

  bindings(): Binding[] {
    return [
      ...bothWays(['left', 'right'], ['choose', 3], (steps) => this.goTo(addDays(this.day, steps))),
      ...bothWays(['up', 'down'], ['choose', 3], (steps) => this.scroll(steps)),
      ...bothWays(['page-up', 'page-down'], undefined, (steps) => this.turn(steps)),
      { keys: ['enter'], line: ['play', 1], run: () => this.play(this.day) },
      closing(this.host),
    ];
  }

  scroll(rows: number): void {
    this.goTo(addDays(this.day, 7 * Math.sign(rows)));
  }

  panel(): PanelContent {
    const { calendar, host } = this;
    const [pointsRight = '', pointsLeft = ''] = host.glyphs.cursor;
    const weeks = weeksAround(this.day);
    const centred = (...row: Span[]): Row => [FILL, ...row, FILL];
    return {
      title: [{ text: ' Daily deals ', paint: ACCENT }],
      width: Math.min(WIDTH, panelRoom(host.size).width),
      rows: [
        [
          { text: ` ${pointsLeft} `, paint: ACCENT, onClick: () => this.turn(-1) },
          ...centred({ text: monthName(this.day), paint: STRONG }),
          { text: ` ${pointsRight} `, paint: ACCENT, onClick: () => this.turn(1) },
        ],
        centred({ text: ` ${WEEKDAYS.join('  ')} `, paint: FAINT }),
        ...upTo(MOST_WEEKS).map((week) => centred(...(weeks[week] ?? []).map((day) => this.dayCell(day)))),
        centred({ text: CALENDAR_LEGEND, paint: FAINT }),
        centred({ text: calendar.streakInWords, paint: STRONG }),
        [],
        centred(
          button(
            this.day === calendar.today ? "Play today's deal" : `Play ${this.day}`,
            () => this.play(this.day),
            true,
          ),
        ),
      ],
    };
  }

  private dayCell(day: Day | undefined): Span {
    const { calendar } = this;
    const isChosen = day === this.day;
    const text = (isChosen ? this.host.glyphs.cursor.charAt(0) : ' ') + calendar.cell(day);
    if (day === undefined || day > calendar.today) return { text, paint: FAINT };
    return {
      text,
      paint: isChosen ? CHOSEN : DAY_PAINTS[calendar.stateOf(day)],
      onClick: () => (isChosen ? this.play(day) : this.goTo(day)),
    };
  }

  /** To the last day of the month before, or the first of the next. */
  private turn(steps: 1 | -1): void {
    const days = weeksAround(this.day)
      .flat()
      .filter((day) => day !== undefined);
    this.goTo(addDays(itemAt(days, steps > 0 ? -1 : 0), steps));
  }

  private goTo(day: Day): void {
    this.day = day < this.calendar.today ? day : this.calendar.today;
  }

  private play(day: Day): void {
    this.host.close();
    this.host.run({ name: 'daily', day });
  }
}
