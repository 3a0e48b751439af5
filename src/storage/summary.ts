import { FORMAT } from "./format.ts";
import { check } from "./schema/basics.ts";
import { type Head, head } from "./sheet.ts";

/** A sheet that this build cannot read. It is kept as it is. */
export interface Unreadable {
  id: string;
  name: string | undefined;
  problem: "damaged" | "newer";
}

export type Summary = Head | Unreadable;

export const isReadable = (summary: Summary): summary is Head => !("problem" in summary);

export function summarise(id: string, record: unknown): Summary {
  const { format, name } = (record ?? {}) as { format?: unknown; name?: unknown };
  const newer = typeof format === "number" && format > FORMAT;
  const checked = check(head, record);
  if (checked.ok && checked.value.id === id && Number.isInteger(format) && !newer) return checked.value;
  return { id, name: typeof name === "string" ? name : undefined, problem: newer ? "newer" : "damaged" };
}
