import { isSame, type Plain } from "../rules/edits.ts";
import { capitalised, figure, shortened } from "../rules/words.ts";

const MOST_SHOWN = 12;

const nameOf = (item: unknown): unknown => (item as Plain | null)?.name;

function worded(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? figure(value) : shortened(String(value ?? "") || "none", 60);
}

/** Lines such as "Attacks › Bite › damage: 1d6 → 2d6". `words` has those of the fields whose names do not say. */
export function describeDifferences(yours: object, theirs: object, words: Record<string, string>): string[] {
  const wordFor = (key: string): string =>
    words[key] ?? key.replace(/[A-Z](?=[a-z])/g, (first) => ` ${first.toLowerCase()}`);
  const partsOf = (whole: object): Map<string, unknown> =>
    new Map(
      Array.isArray(whole)
        ? whole.map((item, place) => [String(nameOf(item) ?? place + 1), item])
        : Object.entries(whole).map(([key, value]) => [wordFor(key), value]),
    );

  function between(before: unknown, after: unknown, path: string[]): string[] {
    if (isSame(before ?? null, after ?? null)) return [];
    const label = capitalised(path.join(" › "));
    if (typeof (before ?? after) !== "object") return [`${label}: ${worded(before)} → ${worded(after)}`];
    if (!before || !after) return [`${label}: ${before ? "removed" : "added"}`];
    const [was, now] = [partsOf(before), partsOf(after)];
    return [...new Set([...was.keys(), ...now.keys()])].flatMap((key) =>
      between(was.get(key), now.get(key), [...path, key]),
    );
  }

  const lines = between(yours, theirs, []);
  return lines.length > MOST_SHOWN
    ? [...lines.slice(0, MOST_SHOWN - 1), `And ${lines.length - MOST_SHOWN + 1} more`]
    : lines;
}
