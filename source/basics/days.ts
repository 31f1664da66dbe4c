/** A day of the calendar, as 2027-01-31. Such texts sort as the days do. */
export type Day = string;

const MS_IN_A_DAY = 86_400_000;
const dayAt = (utcMs: number): Day => new Date(utcMs).toISOString().slice(0, 10);

/** By the local clock. */
export const dayOf = (date: Date): Day =>
  dayAt(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));

export const addDays = (day: Day, days: number): Day => dayAt(Date.parse(day) + days * MS_IN_A_DAY);

/** From 0 for Monday. */
export const weekdayOf = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

/** Year first, with any separator: 2027-1-31, 2027/01/31. Nothing for a day that does not exist. */
export function parseDay(text: string): Day | undefined {
  const [, year, month = '', date = ''] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? [];
  const day = `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  return !Number.isNaN(Date.parse(day)) && addDays(day, 0) === day ? day : undefined;
}
