import type { VNode } from "preact";
import { usualFight } from "../../rules/quest/round.ts";
import { Card } from "../controls/Card.tsx";
import { Form } from "../forms/Form.tsx";
import { useFields } from "../forms/field.ts";
import { FightFields, fightDraft, isComplete, setupFrom } from "./FightFields.tsx";
import { Meal } from "./Meal.tsx";
import { Odds } from "./Odds.tsx";
import type { QuestProps } from "./session.ts";

export const NEW_FIGHT_FORM = "new-fight";

export function NewFight({ session }: QuestProps): VNode {
  const { state } = session.sheet.value;
  const draft = useFields(() => fightDraft(usualFight(state.rules, [])));
  const odds = isComplete(draft) ? (
    <Odds sheet={state} fight={setupFrom(draft)} />
  ) : (
    <p class="hint">Copy the numbers from the book to see your chance.</p>
  );
  return (
    <div class="cards">
      <Card title="Who stands in your way?" topic="Fights">
        <Form
          id={NEW_FIGHT_FORM}
          onSubmit={() => session.play({ type: "startFight", setup: setupFrom(draft) })}
        >
          <FightFields rules={state.rules} draft={draft} odds={odds} />
        </Form>
      </Card>
      <Meal session={session} />
    </div>
  );
}
