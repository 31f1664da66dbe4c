import * as v from 'valibot';
import { addDays, type Day, dayOf, weekdayOf } from '../../basics/days.js';
import { upTo } from '../../basics/lists.js';
import { toGive } from '../../basics/phrases.js';
import { counted } from '../../basics/text.js';
import { storedFormat } from '../../basics/versioned.js';
import type { Match } from '../../match/match.js';

/** A daily deal that was won. One played after its day is `late`, and does not mend the streak. */
export type DailyWin = { readonly day: Day; readonly game: string; readonly late: boolean };

export const DAILY_WIN_FORMAT = storedFormat<DailyWin>({
  name: 'solitaire-daily',
  version: 1,
  inWords: 'a daily win',
  schema: v.object({ day: v.pipe(v.string(), v.isoDate()), game: v.string(), late: v.boolean() }),
});

/** A game that runs past midnight still belongs to its day. */
export function dailyWinOf({ daily, game, elapsedMs }: Match, now: Date): DailyWin | undefined {
  const playedFrom = dayOf(new Date(now.getTime() - elapsedMs));
  return daily === undefined ? undefined : { day: daily, game: game.kind.name, late: playedFrom > daily };
}

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
export const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
export const DAY_SIGNS = { won: '*', late: '+', open: ' ' };
export const CALENDAR_LEGEND = `${DAY_SIGNS.won} won on its day, ${DAY_SIGNS.late} won later`;

export const monthName = (day: Day): string => `${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;

/** "31 Jan". */
export const dayAndMonth = (day: Day): string => `${Number(day.slice(8))} ${monthName(day).slice(0, 3)}`;

/** The weeks of a day's month, from Monday, with gaps where the days belong to another. */
export function weeksAround(day: Day): Array<Array<Day | undefined>> {
  const month = day.slice(0, 8);
  const monday = addDays(`${month}01`, -weekdayOf(`${month}01`));
  return upTo(6)
    .map((week) => upTo(7).map((weekday) => addDays(monday, 7 * week + weekday)))
    .map((week) => week.map((each) => (each.startsWith(month) ? each : undefined)))
    .filter((week) => week.some(Boolean));
}

/** The daily deal of any game keeps the streak alive. */
export class Calendar {
  private readonly days = new Map<Day, 'won' | 'late'>();

  constructor(
    wins: readonly DailyWin[],
    readonly today: Day,
  ) {
    for (const { day, late } of wins) {
      if (this.days.get(day) !== 'won') this.days.set(day, late ? 'late' : 'won');
    }
  }

  stateOf(day: Day): keyof typeof DAY_SIGNS {
    return this.days.get(day) ?? 'open';
  }

  /** Today's deal may still be won, so until midnight it breaks nothing. */
  get streak(): number {
    return this.runUpTo(this.today) || this.runUpTo(addDays(this.today, -1));
  }

  get bestStreak(): number {
    const lastDays = [...this.days.keys()].filter((day) => this.stateOf(addDays(day, 1)) !== 'won');
    return Math.max(0, ...lastDays.map((day) => this.runUpTo(day)));
  }

  get streakInWords(): string {
    return `Streak: ${counted(this.streak, 'day')} (best ${this.bestStreak})`;
  }

  cell(day: Day | undefined): string {
    return day === undefined ? '   ' : `${Number(day.slice(8))}`.padStart(2) + DAY_SIGNS[this.stateOf(day)];
  }

  lines(): string[] {
    return [
      monthName(this.today),
      WEEKDAYS.join('  '),
      ...weeksAround(this.today).map((week) =>
        week
          .map((day) => this.cell(day))
          .join(' ')
          .trimEnd(),
      ),
      `${CALENDAR_LEGEND}. ${toGive(`daily ${addDays(this.today, -1)}`)} plays an earlier day.`,
      this.streakInWords,
    ];
  }

  private runUpTo(last: Day): number {
    let length = 0;
    while (this.stateOf(addDays(last, -length)) === 'won') length++;
    return length;
  }
}
