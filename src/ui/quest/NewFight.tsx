import type { VNode } from "preact";
import { usualFight } from "../../rules/quest/round.ts";
import { isFighting } from "../../rules/quest/state.ts";
import { Card } from "../controls/Card.tsx";
import { useDerived } from "../derived.ts";
import { Form } from "../forms/Form.tsx";
import { useFields } from "../forms/field.ts";
import { type FightDraft, FightFields, fightDraft, isComplete, setupFrom } from "./FightFields.tsx";
import { Meal } from "./Meal.tsx";
import { Odds } from "./Odds.tsx";
import type { QuestProps, QuestSession } from "./session.ts";

export const NEW_FIGHT_FORM = "new-fight";

/** What is typed outlasts a look at another tab, and an undone start. It is cleared when a fight ends. */
export function useFightDraft(session: QuestSession): FightDraft {
  const { state, head } = session;
  const fighting = useDerived(() => isFighting(state));
  const blank = (): FightDraft => fightDraft(usualFight(state.rules, []));
  const kept = useFields(() => ({ draft: blank(), wasFighting: false }));
  if (kept.wasFighting && !fighting && head.undone === 0) kept.draft = blank();
  kept.wasFighting = fighting;
  return kept.draft;
}

export function NewFight({ session, draft }: QuestProps & { draft: FightDraft }): VNode {
  const { state } = session;
  const odds = isComplete(draft) ? (
    <Odds state={state} fight={setupFrom(draft)} />
  ) : (
    <p class="hint">Copy the numbers from the book to see your chance.</p>
  );
  return (
    <div class="stack">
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
