import { isSame } from "../../edits.ts";
import { type Entry } from "../../pack/entries.ts";
import { type QuestState, type Section, type SectionEvent } from "../state.ts";

const FOUND = "Found: ";

export const foundText = (name: string): string => `${FOUND}${name}`;

/** What an earlier attempt found at a section, and this one has not. Nothing that was paid for is among it. */
export function findsOnOffer({ attempt: now }: QuestState, { events }: Section): Entry[] {
  const finds = events.filter(({ kind }) => kind === "find");
  const last = Math.max(0, ...finds.map(({ attempt }) => (attempt < now ? attempt : 0)));
  const isTaken = ({ text, entry }: SectionEvent): boolean =>
    finds.some(
      (each) =>
        each.attempt === now &&
        (each.text === text || (entry && "score" in entry && isSame(each.entry, entry))),
    );
  return finds
    .filter((find) => find.attempt === last && find.entry !== null && !isTaken(find))
    .map(
      ({ text, entry }): Entry =>
        entry && "score" in entry
          ? entry
          : { item: { count: 1, ...entry?.item, name: text.replace(FOUND, "") } },
    );
}
