import { sum } from "../../rules/dice/roll.ts";
import { type Parsed, understood } from "../../rules/parsed.ts";
import { type Relation } from "../../rules/versions.ts";
import { sameName } from "../../rules/words.ts";
import { IMPORTED, namesInUse, unusedName } from "../copies/names.ts";
import { areCopies, comparePlay, joinedWith, updated, withTheirVersion } from "../copies/play.ts";
import { type Merged, withTheirNotes, withTheirWords } from "../copies/words.ts";
import { type Reading } from "../database.ts";
import { FORMAT } from "../format.ts";
import { type Game } from "../game.ts";
import { type Games } from "../games.ts";
import { isReadable, readHeads } from "../heads.ts";
import { orNothing } from "../migration.ts";
import { readRaw, type Stamp } from "../raw-sheet.ts";
import { type Head, newId, type Sheet } from "../sheet.ts";
import { type SheetFile, sheetFromFile } from "../sheet-file.ts";
import { sheetFromRaw } from "../sheet-reader.ts";

/* What an import does with each sheet. */

/** For a copy that has parted from yours or is behind it: to keep both, or whose play goes on. */
export type SheetChoice = "both" | "yours" | "theirs";

export interface PlannedSheet {
  theirs: Sheet;
  /** The id and name that it has if it is added. */
  added: { id: string; name: string };
  /** The copy of it that this device has, if any. */
  match?: Match;
}

export interface Match {
  yours: Sheet;
  relation: Relation;
  /** Yours, with their words merged in. */
  merged: Merged;
  /** It is stored in today's format, so only what changes need be written. */
  isCurrent: boolean;
}

/** What can be chosen, the usual one first. */
export const CHOICES: Record<Relation, SheetChoice[]> = {
  same: ["yours"],
  ahead: ["theirs"],
  behind: ["yours", "both"],
  parted: ["both", "yours", "theirs"],
};

export const choiceFor = (relation: Relation, chosen: string | undefined): SheetChoice =>
  CHOICES[relation].find((each) => each === chosen) ?? (CHOICES[relation][0] as SheetChoice);

const isDeleted = ({ head }: Sheet): boolean => head.deletedAt !== null;

type Pair = Omit<Match, "merged"> & { theirs: Sheet };

/** The closest first: among sheets in play or among deleted ones, as theirs is, and then by their play. */
const byCloseness = (a: Pair, b: Pair): number => {
  const ranks = ({ theirs, yours, relation }: Pair): number[] => [
    Number(isDeleted(theirs) !== isDeleted(yours)),
    Object.keys(CHOICES).indexOf(relation),
    // Of two that it goes on from, it updates the later.
    relation === "ahead" ? -sum(Object.values(yours.lineage.play.version)) : 0,
    Number(theirs.head.id !== yours.head.id),
  ];
  const others = ranks(b);
  return (
    ranks(a)
      .map((rank, place) => rank - (others[place] ?? 0))
      .find(Boolean) ?? 0
  );
};

/** Each of yours answers for one of theirs at most, so that no two sheets of a backup become one. */
async function pairUp(tx: Reading, games: Games, heads: Head[], sent: Sheet[]): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const { id, game, createdAt } of heads) {
    // Reading a sheet is slow, and every copy has these of its original.
    const likely = sent.filter(({ head }) => head.game === game && head.createdAt === createdAt);
    const raw = likely.length > 0 && (await readRaw(tx, id));
    const yours = raw && orNothing(() => sheetFromRaw(games[game], raw));
    if (!yours) continue;
    const isCurrent = (raw.head as Stamp).format === FORMAT;
    for (const theirs of likely.filter((each) => areCopies(each, yours)))
      pairs.push({ theirs, yours, isCurrent, relation: comparePlay(theirs, yours) });
  }
  const taken = new Set<Sheet>();
  return pairs
    .sort(byCloseness)
    .filter(({ theirs, yours }) => !taken.has(theirs) && !taken.has(yours) && taken.add(theirs).add(yours));
}

export async function planSheets(
  tx: Reading,
  games: Games,
  files: SheetFile[],
  at: number,
): Promise<PlannedSheet[]> {
  const all = await readHeads(tx);
  const heads = all.filter(isReadable);
  const sent = files.map((file) => sheetFromFile(games[file.game], file));
  const pairs = await pairUp(tx, games, heads, sent);

  // Sheets that have one name in a backup keep it. A name that is made up here must differ from theirs too.
  const here = namesInUse(heads);
  const spoken = namesInUse(sent.map(({ head }) => head));
  function free(name: string, own?: string): string {
    const others = here.filter((each, place) => each !== own || here.indexOf(each) !== place);
    if (!others.some((each) => sameName(each, name))) return name;
    const made = unusedName(name, [...others, ...spoken], IMPORTED);
    spoken.push(made);
    return made;
  }

  return sent.map((theirs) => {
    const { id, name } = theirs.head;
    const added = { id: all.some((head) => head.id === id) ? newId() : id, name };
    const pair = pairs.find((each) => each.theirs === theirs);
    if (!isDeleted(theirs) && (!pair || CHOICES[pair.relation].includes("both"))) added.name = free(name);
    if (!pair) return { theirs, added };

    const { yours } = pair;
    const own = isDeleted(yours) ? undefined : yours.head.name;
    const merged = withTheirWords(yours, theirs, at, (name) => free(name, own));
    const { head } = merged.sheet;
    if (isDeleted(yours) && !isDeleted(theirs)) {
      merged.sheet.head = {
        ...head,
        deletedAt: null,
        name: head.name === yours.head.name ? free(head.name) : head.name,
      };
      merged.news.push("It comes back from the deleted sheets.");
    }
    if (merged.sheet.head.name !== own && !isDeleted(merged.sheet)) here.push(merged.sheet.head.name);
    return { theirs, added, match: { ...pair, merged } };
  });
}

/** What is written for one sheet of a backup. */
export interface SheetImport {
  /** Theirs, as a sheet of its own. */
  added?: Sheet;
  /** Yours, as it becomes. */
  changed?: Sheet;
  news: string[];
}

export function importOf(
  game: Game,
  { theirs, added, match }: PlannedSheet,
  chosen: string | undefined,
  at: number,
): Parsed<SheetImport> {
  const named = (sheet: Sheet): Sheet => ({ ...sheet, head: { ...sheet.head, ...added } });
  if (!match) return understood({ added: named(theirs), news: [] });

  const { yours, relation, merged } = match;
  const choice = choiceFor(relation, chosen);
  if (choice === "both") {
    // Each keeps its own name and emblem, which is how a player tells them apart.
    const { sheet, news } = withTheirNotes(yours, theirs, at);
    return understood({ added: named(withTheirNotes(theirs, yours, at).sheet), changed: sheet, news });
  }
  const changed =
    relation === "parted"
      ? joinedWith(game, merged.sheet, theirs, choice, at)
      : relation === "ahead"
        ? updated(game, merged.sheet, theirs, at)
        : understood(relation === "same" ? withTheirVersion(merged.sheet, theirs) : merged.sheet);
  return changed.ok ? understood({ changed: changed.value, news: merged.news }) : changed;
}
