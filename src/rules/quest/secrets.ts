import { LIMITS } from "../limits.ts";
import { pagesOf } from "../pages.ts";
import { refuse, requireRoom } from "../refusal.ts";
import { noteEvent, rewordEvents } from "./map/map.ts";
import { type QuestTurn } from "./state.ts";

/** Adds a secret when there is only `to`, removes the one `at` a place when there is no `to`, and otherwise rewords it. */
export interface SecretEdit {
  at?: number;
  /** What the player saw there, in case the list has changed since. */
  from?: string;
  to?: string;
}

const learnt = (secret: string): string => `Learnt: ${secret}`;

function reword(turn: QuestTurn, at: number, from: string, to: string): void {
  const later = turn.state.secrets.slice(at).filter((secret) => secret === from);
  rewordEvents(turn, learnt(from), learnt(to), later.length);
  for (const bookmark of pagesOf(turn.pages.current, "bookmark")) {
    if (bookmark.progress.secrets[at] === from) turn.pages.edit(bookmark).progress.secrets[at] = to;
  }
  turn.say(`In your secrets, “${from}” is now “${to}”.`);
}

export function editSecret(
  turn: QuestTurn,
  { from, to, at = turn.state.secrets.length }: SecretEdit,
): string {
  const { secrets } = turn.state;
  if (secrets[at] !== from) refuse("missing", `“${from}” is no longer there in your secrets.`);
  if (from === to) refuse("no-change", "Nothing here is different yet.");
  secrets.splice(at, 1, ...(to === undefined ? [] : [to]));
  requireRoom(secrets.length, LIMITS.listLength, "A sheet", "secrets");
  if (to === undefined) turn.say(`Removed from your secrets: ${from}.`);
  else if (from !== undefined) reword(turn, at, from, to);
  else {
    turn.say(`Added to your secrets: ${to}.`);
    noteEvent(turn, "find", learnt(to));
  }
  return to ?? `Drop ${from}`;
}
