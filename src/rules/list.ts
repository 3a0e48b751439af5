import type { Narrator } from "./narrator.ts";
import { refuse } from "./refusal.ts";

/** Adds a line when there is only `to`, removes one when there is only `from`, and otherwise rewords it. */
export interface ListEdit {
  from?: string;
  to?: string;
}

export function editList({ say }: Narrator, list: string[], name: string, { from, to }: ListEdit): string {
  const position = from === undefined ? list.length : list.indexOf(from);
  if (position < 0) refuse("missing", `“${from}” is no longer in your ${name}.`);
  list.splice(position, 1, ...(to === undefined ? [] : [to]));
  if (from === undefined) say(`Added to your ${name}: ${to}.`);
  else if (to === undefined) say(`Removed from your ${name}: ${from}.`);
  else say(`In your ${name}, “${from}” is now “${to}”.`);
  return to ?? `Drop ${from}`;
}
