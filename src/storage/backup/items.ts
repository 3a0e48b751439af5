import { isSame, type Plain } from "../../rules/edits.ts";
import { sameName } from "../../rules/words.ts";
import { IMPORTED, unusedName, withoutWord } from "../copies/names.ts";
import { describeDifferences } from "../differences.ts";
import { collectionOf, type Games } from "../games.ts";
import { newId } from "../sheet.ts";
import { type ShelfItem, shelfKey } from "../shelf.ts";

/* What an import does with each rule set, creature, or whatever else a game collects. */

export type NamedItem = ShelfItem & { value: { name: string } };

export interface PlannedItem {
  theirs: NamedItem;
  noun: string;
  /** What this device has under the same id, or else the same name. */
  yours?: NamedItem;
  /** How theirs differs from that. */
  differences: string[];
  /** The name under which this device has it already, just as it is. */
  keptAs?: string;
  /** Theirs as it would be added, and yours as it would be kept if theirs replaced it. */
  added: NamedItem;
  replaced?: NamedItem;
}

export const isNamed = (item: ShelfItem): item is NamedItem =>
  typeof (item.value as Plain | null)?.name === "string";

export function planItems(games: Games, shelf: ShelfItem[], sent: ShelfItem[]): PlannedItem[] {
  const sentKeys = new Set(sent.map(shelfKey));
  return sent.filter(isNamed).flatMap((theirs) => {
    const collection = collectionOf(games, theirs.kind);
    if (!collection) return [];
    const kin = shelf.filter(isNamed).filter(({ kind }) => kind === theirs.kind);
    const names = kin.map(({ value }) => value.name);
    const renamed = (item: NamedItem, word: string): NamedItem => ({
      ...item,
      id: shelf.some((each) => shelfKey(each) === shelfKey(item)) ? newId() : item.id,
      value: { ...item.value, name: unusedName(item.value.name, names, word) },
    });
    const yours =
      kin.find(({ id }) => id === theirs.id) ??
      kin.find((item) => !sentKeys.has(shelfKey(item)) && sameName(item.value.name, theirs.value.name));
    const plain = ({ value }: NamedItem): object => ({ ...value, name: withoutWord(value.name, IMPORTED) });
    return {
      theirs,
      yours,
      noun: collection.noun,
      differences: yours ? describeDifferences(yours.value, theirs.value, collection.words) : [],
      keptAs: kin.find((item) => isSame(plain(item), plain(theirs)))?.value.name,
      added: renamed(theirs, IMPORTED),
      replaced: yours && renamed(yours, "replaced"),
    };
  });
}

/** Theirs, and then yours if it was replaced, which is kept under a new id. */
export function itemsToWrite(
  { theirs, yours, differences, keptAs, added, replaced }: PlannedItem,
  chosen: string | undefined,
): NamedItem[] {
  if (yours && replaced && differences.length > 0 && chosen === "replace")
    return [{ ...theirs, id: yours.id }, replaced];
  return keptAs ? [] : [added];
}
