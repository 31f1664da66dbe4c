/** A day of the calendar, as 2027-01-31. Such texts sort as the days do. */
export type Day = string;

/** By the local clock. */
export const dayOf = (date: Date): Day =>
  new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
