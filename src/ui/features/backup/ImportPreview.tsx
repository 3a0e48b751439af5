import { type Signal } from "@preact/signals";
import { type VNode } from "preact";
import { counted, joined, shortened } from "../../../rules/words.ts";
import { type Backup } from "../../../storage/backup/collect.ts";
import { type Choices, type ImportPlan } from "../../../storage/backup/import.ts";
import { type PlannedItem } from "../../../storage/backup/items.ts";
import { CHOICES, choiceFor } from "../../../storage/backup/sheets.ts";
import { lastMoveOf } from "../../../storage/copies/play.ts";
import { withTheirNotes } from "../../../storage/copies/words.ts";
import { describeGlance } from "../../../storage/game.ts";
import { type Sheet } from "../../../storage/sheet.ts";
import { shelfKey } from "../../../storage/shelf.ts";
import { ListRow } from "../../kit/controls/ListRow.tsx";
import { bound, Segments } from "../../kit/forms/choices.tsx";
import { when } from "../../kit/when.ts";
import { choiceName, describeChoice, describeItemChoice, RELATIONS } from "./describe.ts";
import "./backup.css";

const SKIPPED = "Already here, so skipped";

const adding = (name: string, as: string): string => `Will be added${name === as ? "" : ` as “${as}”`}`;

export const Changes = ({ label, lines }: { label: string; lines: string[] }): VNode | null =>
  lines.length === 0 ? null : (
    <ul class="changes" aria-label={label}>
      {lines.map((line, place) => (
        <li key={place}>{line}</li>
      ))}
    </ul>
  );

interface RowProps<T> {
  planned: T;
  choices: Signal<Choices>;
}

const choosing = (choices: Signal<Choices>, key: string, now: Choices[string]): { value: Choices[string] } =>
  bound(now, (next) => (choices.value = { ...choices.value, [key]: next }));

function OneCopy({ whose, sheet }: { whose: string; sheet: Sheet }): VNode {
  const last = lastMoveOf(sheet, sheet.head.undone);
  return (
    <div>
      <dt>{whose}</dt>
      <dd>{describeGlance(sheet.head.glance)}</dd>
      {last && (
        <dd class="hint">
          {when(last.at)}: {shortened(last.lines.at(-1)?.text ?? "", 90)}
        </dd>
      )}
    </div>
  );
}

function SheetRow({ planned, choices }: RowProps<ImportPlan["sheets"][number]>): VNode {
  const { theirs, added, match } = planned;
  const { id, name, glance, deletedAt } = theirs.head;
  if (!match || (match.relation === "same" && match.merged.news.length === 0)) {
    const fate = match ? SKIPPED : adding(name, added.name);
    return (
      <ListRow name={name} detail={joined([fate, describeGlance(glance), deletedAt !== null && "Deleted"])} />
    );
  }

  const { yours, relation, merged } = match;
  const choice = choiceFor(relation, choices.value[id]);
  const news = choice === "both" ? withTheirNotes(yours, theirs, 0).news : merged.news;
  return (
    <li class="conflict stack">
      <b dir="auto">{yours.head.name}</b>
      <p>{RELATIONS[relation]}</p>
      {relation !== "same" && (
        <dl>
          <OneCopy whose="Yours" sheet={yours} />
          <OneCopy whose="This copy" sheet={theirs} />
        </dl>
      )}
      {CHOICES[relation].length > 1 && (
        <Segments
          label={`What to do with ${name}`}
          choice={choosing(choices, id, choice)}
          options={CHOICES[relation].map((each) => [each, choiceName(relation, each)])}
        />
      )}
      {relation !== "same" && (
        <p class="hint" aria-live="polite">
          {describeChoice(planned, relation, choice)}
        </p>
      )}
      <Changes label={`New in ${name}`} lines={news} />
    </li>
  );
}

function ItemRow({ planned, choices }: RowProps<PlannedItem>): VNode {
  const { theirs, differences, keptAs, added, noun } = planned;
  const { name } = theirs.value;
  if (differences.length === 0)
    return <ListRow name={name} detail={joined([keptAs ? SKIPPED : adding(name, added.value.name), noun])} />;

  const isReplacing = choices.value[shelfKey(theirs)] === "replace";
  return (
    <li class="conflict stack">
      <b dir="auto">{name}</b>
      <p>This {noun.toLowerCase()} differs from yours.</p>
      <Changes label={`From yours to this ${name}`} lines={differences} />
      <Segments
        label={`What to do with ${name}`}
        choice={choosing(choices, shelfKey(theirs), isReplacing ? "replace" : "both")}
        options={[
          ["both", "Keep both"],
          ["replace", "Replace"],
        ]}
      />
      <p class="hint" aria-live="polite">
        {describeItemChoice(planned, isReplacing)}
      </p>
    </li>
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
        <SheetRow key={planned.theirs.head.id} planned={planned} choices={choices} />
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
