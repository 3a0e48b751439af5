import { type Relation } from "../../../rules/versions.ts";
import { type ImportPlan } from "../../../storage/backup/import.ts";
import { type PlannedItem } from "../../../storage/backup/items.ts";
import { type SheetChoice } from "../../../storage/backup/sheets.ts";

/* The sentences of an import's preview. */

export const RELATIONS: Record<Relation, string> = {
  same: "The play is the same in both.",
  ahead: "This copy goes on from yours.",
  behind: "Yours has been played further than this copy.",
  parted: "Both have been played since they were last the same.",
};

export function choiceName(relation: Relation, choice: SheetChoice): string {
  if (choice === "both") return "Keep both";
  if (relation === "behind") return "Keep yours";
  return choice === "yours" ? "Go on from yours" : "Go on from this";
}

export function describeChoice(
  { game, added }: ImportPlan["sheets"][number],
  relation: Relation,
  choice: SheetChoice,
): string {
  if (choice === "both") return `Yours plays on as it is, and this copy is added as “${added.name}”.`;
  if (relation === "ahead")
    return "Yours is brought up to date. Undo takes back the play, but not the notes.";
  if (relation === "behind") return "Its play stays as it is. Only newer notes are taken.";
  if (relation === "same") return "";
  return [
    `They become one sheet, which stands as ${choice === "yours" ? "yours" : "this copy"} does.`,
    game.joining?.promise,
    "Undo takes that back.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeItemChoice(
  { theirs, keptAs, added, replaced }: PlannedItem,
  isReplacing: boolean,
): string {
  if (isReplacing)
    return `This becomes “${theirs.value.name}”, and yours is kept as “${replaced?.value.name}”.`;
  return keptAs
    ? `It is already here as “${keptAs}”, so nothing is added.`
    : `Yours stays, and this is added as “${added.value.name}”.`;
}
