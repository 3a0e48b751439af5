import { type Roll, sum } from "./roll.ts";

export const FUDGE_BLANK = 2;

/** On percentile dice a ten reads as 0, and 00 with 0 is 100. */
export function rollTotal({ faces, kind, dropped = [] }: Roll): number {
  if (kind === "percentile") return Number(faces.map((face) => face % 10).join("")) || 100;
  if (kind === "pick") return sum(faces.map((face) => face % 10));
  const total = sum(faces.filter((_, position) => !dropped.includes(position)));
  return kind === "fudge" ? total - faces.length * FUDGE_BLANK : total;
}
