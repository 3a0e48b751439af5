import { MIGRATIONS, type Migration } from "./migrations.ts";

/** The format of stored records and of backup files alike. */
export const FORMAT = MIGRATIONS.length + 1;

export const upgrade = (kind: keyof Migration, data: unknown, from: number): unknown =>
  MIGRATIONS.slice(from - 1).reduce(
    (old, migration) => migration[kind]?.(old) ?? old,
    data as Record<string, unknown>,
  );
