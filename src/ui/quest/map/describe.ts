import { recollections } from "../../../rules/quest/map.ts";
import type { Exit, Section } from "../../../rules/quest/state.ts";
import { joined } from "../../../rules/words.ts";
export function describeExit({ to, label, taken }: Exit): string {
  const about = [label, !taken && "untried"].filter(Boolean).join(", ");
  return about ? `${to} (${about})` : String(to);
}

export const describeSection = (section: Section): string =>
  joined([
    section.note,
    ...recollections(section).map(({ text, when }) => `${text} (${when})`),
    section.exits.length > 0 && `Exits: ${section.exits.map(describeExit).join(", ")}`,
  ]);
