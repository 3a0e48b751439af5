export const isSameDay = (a: number, b: number): boolean =>
  new Date(a).toDateString() === new Date(b).toDateString();

/** Making a format is slow, so each is made once, and only when it is needed. */
function formatter(options: Intl.DateTimeFormatOptions): (moment: number) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (moment) => {
    format ??= new Intl.DateTimeFormat(undefined, options);
    return format.format(moment);
  };
}

export const timeOf = formatter({ timeStyle: "short" });
export const dayOf = formatter({ dateStyle: "full" });
export const dayAndTimeOf = formatter({ dateStyle: "medium", timeStyle: "short" });

/** "Today, 19:40" or "3 May 2026, 19:40", in the reader's own conventions. */
export const when = (moment: number): string =>
  isSameDay(moment, Date.now()) ? `Today, ${timeOf(moment)}` : dayAndTimeOf(moment);
