import { isSame } from "../../../rules/edits.ts";
import { counted, figure, listed, suffixed } from "../../../rules/words.ts";
import { canonical, leadOf } from "../../../storage/backup/compare.ts";
import { IMPORTED, type Match, type NamedItem, type Planned } from "../../../storage/backup/plan.ts";
import { REPLACED } from "../../../storage/backup/restore.ts";
import { type SheetFile } from "../../../storage/sheet-file.ts";
import { newsIn, wasSent } from "../../../storage/transfer/sent-sheet.ts";

/* The sentences of an import's preview. */

const FATES: Record<Match, string> = {
  new: "Will be added",
  identical: "Already here, so skipped",
  differs: "Differs from yours",
  occupied: "Will be added beside an unreadable one",
};

export const fateOf = ({ match, keptAs }: Planned<unknown>): string =>
  FATES[match === "occupied" && keptAs ? "identical" : match];

function newsOf(theirs: SheetFile, yours: SheetFile): string {
  const news = newsIn(theirs, yours);
  if (news.theirs)
    return news.yours
      ? "Both were played on since they were last the same."
      : "The one that was sent is newer.";
  return news.yours ? "Yours is newer than the one that was sent." : "Both have the same moves.";
}

function lineageOf(theirs: SheetFile, yours: SheetFile): string {
  if (wasSent(theirs)) return newsOf(theirs, yours);
  const lead = leadOf(theirs, yours);
  if (!lead) return "Their journals do not show which is newer.";
  if (lead.theirs > 0 && lead.yours > 0)
    return `Both were played on: ${counted(lead.theirs, "move")} in the backup, and ${figure(lead.yours)} in yours.`;
  if (lead.theirs > 0)
    return `The backup is newer: it continues from yours by ${counted(lead.theirs, "move")}.`;
  if (lead.yours > 0)
    return `Yours is newer: it continues from the backup by ${counted(lead.yours, "move")}.`;
  return "Both have the same moves.";
}

export const sheetDifference = (theirs: SheetFile, yours: SheetFile): string =>
  `${lineageOf(theirs, yours)}${isSame(theirs.notes, yours.notes) ? "" : " Their notes differ."}`;

export function itemDifference(theirs: NamedItem, yours: NamedItem): string {
  const unnamed = ({ value }: NamedItem): string => canonical({ ...value, name: "" });
  return unnamed(theirs) === unnamed(yours) ? "Only the name differs." : "One of them has been edited.";
}

export const keepingBoth = (name: string, keptAs: string | undefined): string =>
  keptAs
    ? `It is already here as “${keptAs}”, so nothing is added.`
    : `Yours stays, and this is added as “${suffixed(name, IMPORTED)}”.`;

const renaming = (from: string, to: string): string[] =>
  from === to ? [] : [`renames “${from}” to “${to}”`];

const thisAlso = (changes: string[]): string => (changes.length > 0 ? ` This also ${listed(changes)}.` : "");

export function replacingSheet(theirs: SheetFile, yours: SheetFile): string {
  if (wasSent(theirs)) {
    const loss = newsIn(theirs, yours).yours ? ", which takes back your later moves" : "";
    return `Yours is brought into line with it${loss}. Your journal and every word of your notes stay. Undo reverses all but the notes.`;
  }
  const changes = renaming(yours.name, theirs.name);
  if (theirs.deletedAt !== null && yours.deletedAt === null)
    changes.push("deletes the sheet, as it is deleted in the backup");
  if (theirs.deletedAt === null && yours.deletedAt !== null) changes.push("restores the sheet");
  return `Yours goes to the deleted sheets as “${suffixed(yours.name, REPLACED)}”.${thisAlso(changes)}`;
}

export const replacingItem = ({ value: theirs }: NamedItem, { value: yours }: NamedItem): string =>
  `Yours is kept as “${suffixed(yours.name, REPLACED)}”.${thisAlso(renaming(yours.name, theirs.name))}`;
