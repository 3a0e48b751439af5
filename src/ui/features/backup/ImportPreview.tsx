import { type Signal } from "@preact/signals";
import { type ComponentChildren, type VNode } from "preact";
import { counted } from "../../../rules/words.ts";
import { type Backup } from "../../../storage/backup/collect.ts";
import { movesOf } from "../../../storage/backup/compare.ts";
import { type ImportPlan, type NamedItem, type Planned } from "../../../storage/backup/plan.ts";
import { type Choice, type Choices, usualChoice } from "../../../storage/backup/restore.ts";
import { describeGlance } from "../../../storage/game.ts";
import { type SheetFile } from "../../../storage/sheet-file.ts";
import { shelfKey } from "../../../storage/shelf.ts";
import { wasSent } from "../../../storage/transfer/sent-sheet.ts";
import { ListRow } from "../../kit/controls/ListRow.tsx";
import { bound, Segments } from "../../kit/forms/choices.tsx";
import { when } from "../../kit/when.ts";
import {
  fateOf,
  itemDifference,
  keepingBoth,
  replacingItem,
  replacingSheet,
  sheetDifference,
} from "./describe.ts";
import "./backup.css";

interface ConflictProps {
  name: string;
  choiceKey: string;
  choices: Signal<Choices>;
  keptAs: string | undefined;
  /** What Replace would do. */
  replacing: string;
  verb?: string;
  usual?: Choice;
  children: ComponentChildren;
}

/** Something that differs from yours: how, the choice, and what that choice will do. */
function Conflict({
  name,
  choiceKey,
  choices,
  keptAs,
  replacing,
  verb = "Replace",
  usual,
  children,
}: ConflictProps): VNode {
  const isReplacing = (choices.value[choiceKey] ?? usual) === "replace";
  const choose = (choice: Choice): void => {
    choices.value = { ...choices.value, [choiceKey]: choice };
  };
  return (
    <li class="conflict stack">
      <b dir="auto">{name}</b>
      {children}
      <Segments
        label={`What to do with ${name}`}
        choice={bound<Choice>(isReplacing ? "replace" : "both", choose)}
        options={[
          ["both", "Keep both"],
          ["replace", verb],
        ]}
      />
      <p class="hint" aria-live="polite">
        {isReplacing ? replacing : keepingBoth(name, keptAs)}
      </p>
    </li>
  );
}

interface RowProps<T> {
  planned: T;
  choices: Signal<Choices>;
}

function SheetRow({
  planned,
  choices,
  glanceAt,
}: RowProps<Planned<SheetFile>> & Pick<ImportPlan, "glanceAt">): VNode {
  const { theirs, yours, keptAs } = planned;
  const status = (file: SheetFile): string =>
    `${describeGlance(glanceAt(file))}${file.deletedAt === null ? "" : " · Deleted"}`;
  if (!yours) return <ListRow name={theirs.name} detail={`${fateOf(planned)} · ${status(theirs)}`} />;

  const copy = (whose: string, file: SheetFile): VNode => (
    <div>
      <dt>{whose}</dt>
      {file.name !== theirs.name && <dd dir="auto">“{file.name}”</dd>}
      <dd>{status(file)}</dd>
      {!wasSent(theirs) && <dd>{counted(movesOf(file), "move")}</dd>}
      <dd>{when(file.journal.at(-1)?.at ?? file.playedAt)}</dd>
    </div>
  );
  return (
    <Conflict
      {...{ choices, keptAs }}
      name={theirs.name}
      choiceKey={theirs.id}
      replacing={replacingSheet(theirs, yours)}
      verb={wasSent(theirs) ? "Update" : undefined}
      usual={usualChoice(planned)}
    >
      <p>{sheetDifference(theirs, yours)}</p>
      <dl>
        {copy(wasSent(theirs) ? "Sent" : "In the backup", theirs)}
        {copy("Yours", yours)}
      </dl>
    </Conflict>
  );
}

function ItemRow({ planned, choices }: RowProps<Planned<NamedItem> & { noun: string }>): VNode {
  const { theirs, yours, keptAs, noun } = planned;
  const { name } = theirs.value;
  if (!yours) return <ListRow name={name} detail={`${fateOf(planned)} · ${noun}`} />;
  return (
    <Conflict
      {...{ name, choices, keptAs }}
      choiceKey={shelfKey(theirs)}
      replacing={replacingItem(theirs, yours)}
    >
      <p>
        {noun} · {fateOf(planned)}. {itemDifference(theirs, yours)}
      </p>
    </Conflict>
  );
}

interface Props {
  backup: Backup;
  plan: ImportPlan;
  choices: Signal<Choices>;
  title: string;
}

export const ImportPreview = ({ backup, plan, choices, title }: Props): VNode => (
  <>
    <h3>{title}</h3>
    {plan.sheets.length + plan.items.length === 0 && <p>No sheets, rule sets or creatures.</p>}
    <ul>
      {plan.sheets.map((planned) => (
        <SheetRow key={planned.theirs.id} planned={planned} choices={choices} glanceAt={plan.glanceAt} />
      ))}
      {plan.items.map((planned) => (
        <ItemRow key={shelfKey(planned.theirs)} planned={planned} choices={choices} />
      ))}
    </ul>
    {plan.settings.length > 0 && (
      <p class="hint">Its settings and recent rolls are used only where you have none.</p>
    )}
    {backup.damaged.length > 0 && (
      <p class="warning">{counted(backup.damaged.length, "unreadable record")} in it will be left out.</p>
    )}
  </>
);
