import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { counted } from "../../rules/words.ts";
import type { Backup } from "../../storage/backup/collect.ts";
import { type Choice, type ImportPlan, isNamed, type Standing } from "../../storage/backup/restore.ts";
import { shelfKey } from "../../storage/shelf.ts";
import { ListRow } from "../controls/Card.tsx";
import { bound, Segments } from "../forms/choices.tsx";
import { GAME_SCREENS } from "../games.ts";
import { when } from "../when.ts";

const FATES: Record<Standing, string> = {
  new: "Will be added",
  identical: "Already here, so skipped",
  differs: "Differs from yours",
  occupied: "Will be added beside an unreadable one",
};

export function ImportPreview({
  backup,
  plan,
  choices,
}: {
  backup: Backup;
  plan: ImportPlan;
  choices: Signal<Record<string, Choice>>;
}): VNode {
  const rows = [
    ...plan.sheets.map(({ file, standing, stored }) => ({
      key: file.id,
      name: file.name,
      standing,
      about:
        stored && standing === "differs"
          ? `Last played ${when(file.playedAt)}; yours ${when(stored.playedAt)}`
          : `${GAME_SCREENS[file.game].noun}${file.deletedAt === null ? "" : ", deleted"}`,
    })),
    ...plan.shelf.flatMap(({ item, standing, noun }) =>
      isNamed(item)
        ? {
            key: shelfKey(item),
            name: item.value.name,
            standing,
            about: noun,
          }
        : [],
    ),
  ];
  const choose = (key: string) => (choice: Choice) => {
    choices.value = { ...choices.value, [key]: choice };
  };
  return (
    <>
      <h3>In this backup</h3>
      {rows.length === 0 && <p>No sheets, rule sets or creatures.</p>}
      <ul>
        {rows.map(({ key, name, standing, about }) => (
          <ListRow key={key} name={name} detail={`${FATES[standing]} · ${about}`}>
            {standing === "differs" && (
              <Segments
                label={`What to do with ${name}`}
                choice={bound<Choice>(choices.value[key] === "replace" ? "replace" : "both", choose(key))}
                options={[
                  ["both", "Keep both"],
                  ["replace", "Replace"],
                ]}
              />
            )}
          </ListRow>
        ))}
      </ul>
      {plan.shelf.some(({ item }) => !isNamed(item)) && (
        <p class="hint">Its settings and recent rolls are used only where you have none.</p>
      )}
      {backup.damaged.length > 0 && (
        <p class="warning">{counted(backup.damaged.length, "unreadable record")} in it will be left out.</p>
      )}
    </>
  );
}
