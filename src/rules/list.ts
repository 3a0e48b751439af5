import { LIMITS } from "./limits.ts";
import type { Narrator } from "./narrator.ts";
import { refuse, requireRoom } from "./refusal.ts";

/** Adds a line when there is only `to`, removes the one `at` a place when there is no `to`, and otherwise rewords it. */
export interface ListEdit {
  at?: number;
  /** What the player saw there, in case the list has changed since. */
  from?: string;
  to?: string;
}

export function editList(
  { say }: Narrator,
  list: string[],
  name: string,
  { from, to, at = list.length }: ListEdit,
): string {
  if (list[at] !== from) refuse("missing", `“${from}” is no longer there in your ${name}.`);
  if (from === to) refuse("no-change", "Nothing here is different yet.");
  list.splice(at, 1, ...(to === undefined ? [] : [to]));
  requireRoom(list.length, LIMITS.listLength, "A list", "lines");
  if (from === undefined) say(`Added to your ${name}: ${to}.`);
  else if (to === undefined) say(`Removed from your ${name}: ${from}.`);
  else say(`In your ${name}, “${from}” is now “${to}”.`);
  return to ?? `Drop ${from}`;
}
