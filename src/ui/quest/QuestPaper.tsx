import type { VNode } from "preact";
import { enemyName } from "../../rules/quest/round.ts";
import { PROTEUS_11 } from "../../rules/quest/rule-set.ts";
import { FIGHTING, isFighting, LIFE, type QuestPage, type QuestState } from "../../rules/quest/state.ts";
import type { Sheet } from "../../storage/sheet.ts";
import { type Box, Boxes, Heading, Lines, noteLines } from "../print/blocks.tsx";

export function QuestPaper({ sheet }: { sheet?: Sheet<QuestState, QuestPage> }): VNode {
  const state = sheet?.state;
  const rules = state?.rules ?? PROTEUS_11;
  const fight = state && isFighting(state) ? state.fight : null;
  const scores = rules.scores.map(({ name, start, capped }, index): Box => {
    const score = state?.scores[index];
    return [name, score?.current, capped ? `Initial ${score?.initial ?? `(${start})`}` : ""];
  });
  return (
    <>
      <Heading kind={`Quest Sheet · ${rules.name}`} name={sheet?.head.name} />
      <Boxes boxes={scores} />
      <Boxes
        boxes={[
          ["Meals", state?.meals, `${rules.meals.count} at the start, +${rules.meals.restores} each`],
          ["Attempt", state?.attempt],
          ["Section", state?.section ?? undefined],
        ]}
      />
      <div class="paper-row">
        <Lines title="Items" lines={state?.items} rows={12} />
        <Lines title="Secrets" lines={state?.secrets} rows={12} />
      </div>
      <Lines
        title={`Enemies: ${rules.scores[FIGHTING].name} and ${rules.scores[LIFE].name}`}
        lines={fight?.enemies.map(
          (enemy) => `${enemyName(fight, enemy)}: ${enemy.dexterity} and ${enemy.strength}`,
        )}
        rows={5}
        across={2}
      />
      <Lines title="Notes" lines={noteLines(sheet?.notes)} rows={9} />
    </>
  );
}
