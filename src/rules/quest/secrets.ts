import { LIMITS } from "../limits.ts";
import { pagesOf } from "../pages.ts";
import { refuse, requireRoom } from "../refusal.ts";
import { noteEvent, rewordEvents } from "./map/map.ts";
import { type QuestContext } from "./state.ts";

/** Adds a secret when there is only `to`, removes the one `at` a place when there is no `to`, and otherwise rewords it. */
export interface SecretEdit {
  at?: number;
  /** What the player saw there, in case the list has changed since. */
  from?: string;
  to?: string;
}

const learnt = (secret: string): string => `Learnt: ${secret}`;

function reword(context: QuestContext, at: number, from: string, to: string): void {
  const later = context.state.secrets.slice(at).filter((secret) => secret === from);
  rewordEvents(context, learnt(from), learnt(to), later.length);
  for (const bookmark of pagesOf(context.pages.current, "bookmark")) {
    if (bookmark.progress.secrets[at] === from) context.pages.edit(bookmark).progress.secrets[at] = to;
  }
  context.say(`In your secrets, “${from}” is now “${to}”.`);
}

export function editSecret(
  context: QuestContext,
  { from, to, at = context.state.secrets.length }: SecretEdit,
): string {
  const { secrets } = context.state;
  if (secrets[at] !== from) refuse("missing", `“${from}” is no longer there in your secrets.`);
  if (from === to) refuse("no-change", "Nothing here is different yet.");
  secrets.splice(at, 1, ...(to === undefined ? [] : [to]));
  requireRoom(secrets.length, LIMITS.listLength, "A sheet", "secrets");
  if (to === undefined) context.say(`Removed from your secrets: ${from}.`);
  else if (from !== undefined) reword(context, at, from, to);
  else {
    context.say(`Added to your secrets: ${to}.`);
    noteEvent(context, "find", learnt(to));
  }
  return to ?? `Drop ${from}`;
}
