import { joined } from "../../words.ts";
import type { Exit, Section } from "../state.ts";
import { directionName } from "./directions.ts";
import { recollections } from "./map.ts";
export function describeExit({ to, label, taken, bearing }: Exit): string {
  const about = [bearing && directionName(bearing.direction), label, !taken && "untried"]
    .filter(Boolean)
    .join(", ");
  return about ? `${to} (${about})` : String(to);
}

export const describeSection = (section: Section): string =>
  joined([
    section.place?.name,
    section.note,
    ...recollections(section).map(({ text, when }) => `${text} (${when})`),
    section.exits.length > 0 && `Exits: ${section.exits.map(describeExit).join(", ")}`,
  ]);
