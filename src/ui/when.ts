/** "Today, 19:40" or "3 May 2026, 19:40", in the reader's own conventions. */
export function when(moment: number): string {
  const date = new Date(moment);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? `Today, ${formatted(date, false)}` : formatted(date, true);
}

const formats = new Map<boolean, Intl.DateTimeFormat>();

/** Making a format is slow, so each is made once, and only when it is needed. */
function formatted(date: Date, withDay: boolean): string {
  const format =
    formats.get(withDay) ??
    new Intl.DateTimeFormat(undefined, { dateStyle: withDay ? "medium" : undefined, timeStyle: "short" });
  formats.set(withDay, format);
  return format.format(date);
}
