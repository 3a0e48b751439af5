import { type Reading, StorageFault, send, type Writing } from "./database.ts";
import { FORMAT, upgrade } from "./format.ts";

/** What is kept outside any sheet. "device" items describe this phone, and stay out of backups. */
export type ShelfKind = "setting" | "rolls" | "ruleSet" | "creature" | "device";

/** The value is checked by whoever uses it, so that Home need not load every schema. */
export interface ShelfItem {
  kind: ShelfKind;
  id: string;
  value: unknown;
}

export const SETTINGS = { ownDice: false, wakeLock: false, vibration: true } as const;
export const RECENT_ROLLS = 30;

type Stored = Partial<ShelfItem & { format: number }> | null | undefined;

export const shelfKey = ({ kind, id }: Pick<ShelfItem, "kind" | "id">): string => `${kind}:${id}`;

export async function readShelf(tx: Reading): Promise<ShelfItem[]> {
  const records = (await tx.objectStore("shelf").getAll()) as Stored[];
  return records.flatMap((record) => {
    const { format = Number.NaN, ...item } = record ?? {};
    return format <= FORMAT ? (upgrade("shelfItem", item, format) as ShelfItem) : [];
  });
}

/** An item with no value is removed. */
export async function writeShelfItem(tx: Writing, item: ShelfItem): Promise<void> {
  const shelf = tx.objectStore("shelf");
  const key: [string, string] = [item.kind, item.id];
  const stored = (await shelf.get(key)) as Stored;
  if ((stored?.format ?? 0) > FORMAT) throw new StorageFault("newer");
  send(item.value === undefined ? shelf.delete(key) : shelf.put({ ...item, format: FORMAT }, key));
}
