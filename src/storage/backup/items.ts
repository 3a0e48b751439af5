import { isSame, type Plain } from "../../rules/edits.ts";
import { CLOSEST_FIRST, type Relation, relationOf } from "../../rules/versions.ts";
import { sameName } from "../../rules/words.ts";
import { IMPORTED, unusedName, withoutWord } from "../copies/names.ts";
import { describeDifferences } from "../differences.ts";
import { type Collection } from "../game.ts";
import { collectionOf, type Games } from "../games.ts";
import { type SavedItem, savedKey } from "../saved-items.ts";
import { newId } from "../sheet.ts";

/* What an import does with each rule set, creature, or whatever else a game collects. */

export type NamedItem = SavedItem & { value: { name: string } };

/** To add theirs, to put it in the place of yours, or to do neither. */
export type ItemChoice = "both" | "replace" | "yours";

export interface PlannedItem {
  theirs: NamedItem;
  noun: string;
  /** The closest copy of it that this device has, or else what it has of the same name. */
  yours?: NamedItem;
  relation: Relation;
  /** How theirs differs from yours. */
  differences: string[];
  /** The name under which this device has it already, just as it is. */
  keptAs?: string;
  /** Theirs as it would be added, and as it would stand in the place of yours. */
  added: NamedItem;
  updated?: NamedItem;
  /** Yours as it would then be kept, if it has edits that theirs lacks. */
  replaced?: NamedItem;
}

export const isNamed = (item: SavedItem): item is NamedItem =>
  typeof (item.value as Plain | null)?.name === "string";

const originOf = ({ id, origin = id }: SavedItem): string => origin;
const plain = ({ value }: NamedItem): object => ({ ...value, name: withoutWord(value.name, IMPORTED) });

/** Theirs is ahead of yours that was never edited, even if it does not say what edits it has had, unless it is an earlier edition. */
function compareEdits(theirs: NamedItem, yours: NamedItem, { isEarlier }: Collection): Relation {
  if (isSame(plain(theirs), plain(yours))) return "same";
  if (!yours.version) return !theirs.version && isEarlier?.(theirs.value, yours.value) ? "behind" : "ahead";
  const [sent, held] = [theirs.version, yours.version];
  if (!sent) return "unknown";
  const relation = relationOf(
    { play: { version: sent, seen: sent } },
    { play: { version: held, seen: held } },
  );
  return relation === "same" ? "parted" : relation;
}

export function planItems(games: Games, shelf: SavedItem[], sent: SavedItem[]): PlannedItem[] {
  const sentKeys = new Set(sent.map(savedKey));
  const taken = new Set<SavedItem>();
  return sent.filter(isNamed).flatMap((theirs) => {
    const collection = collectionOf(games, theirs.kind);
    if (!collection) return [];
    const kin = shelf.filter(isNamed).filter(({ kind }) => kind === theirs.kind);
    // One that the backup has under its own id answers for that alone.
    const free = kin.filter(
      (item) => !taken.has(item) && (item.id === theirs.id || !sentKeys.has(savedKey(item))),
    );
    const [copy] = free
      .filter((item) => item.id === theirs.id || originOf(item) === originOf(theirs))
      .map((item) => ({
        item,
        relation: collection.isPooled ? "parted" : compareEdits(theirs, item, collection),
      }))
      .sort((a, b) => CLOSEST_FIRST.indexOf(a.relation) - CLOSEST_FIRST.indexOf(b.relation));
    const yours = copy?.item ?? free.find((item) => sameName(item.value.name, theirs.value.name));
    const relation = copy?.relation ?? "unknown";
    if (yours) taken.add(yours);

    const named = (item: NamedItem, word: string, inPlaceOf?: NamedItem): NamedItem => {
      const inUse = kin.filter((each) => each !== inPlaceOf).map(({ value }) => value.name);
      return { ...item, value: { ...item.value, name: unusedName(item.value.name, inUse, word) } };
    };
    const under = (id: string): NamedItem =>
      id === theirs.id ? theirs : { ...theirs, id, origin: originOf(theirs) };
    const updated = yours && named(under(yours.id), IMPORTED, yours);
    return {
      theirs,
      yours,
      relation,
      noun: collection.noun,
      differences: yours ? describeDifferences(plain(yours), plain(theirs), collection.words) : [],
      keptAs: kin.find((item) => isSame(plain(item), plain(theirs)))?.value.name,
      added: named(under(kin.some(({ id }) => id === theirs.id) ? newId() : theirs.id), IMPORTED),
      updated,
      replaced:
        yours && relation !== "ahead"
          ? named({ kind: yours.kind, id: newId(), value: yours.value }, "replaced")
          : undefined,
    };
  });
}

/** What can be chosen, the usual one first. */
export function itemChoicesFor({ relation, differences }: PlannedItem): [ItemChoice, ...ItemChoice[]] {
  if (differences.length === 0) return ["both"];
  if (relation === "ahead") return ["replace", "both"];
  return relation === "behind" ? ["yours", "both", "replace"] : ["both", "replace"];
}

export const itemChoiceFor = (planned: PlannedItem, chosen: string | undefined): ItemChoice =>
  itemChoicesFor(planned).find((each) => each === chosen) ?? itemChoicesFor(planned)[0];

/** Theirs, and then yours if that is kept under a new id. */
export function itemsToWrite(planned: PlannedItem, chosen: string | undefined): NamedItem[] {
  const { keptAs, added, updated, replaced } = planned;
  const choice = itemChoiceFor(planned, chosen);
  if (choice === "replace") return [updated, replaced].filter((item) => item !== undefined);
  return keptAs || choice === "yours" ? [] : [added];
}
