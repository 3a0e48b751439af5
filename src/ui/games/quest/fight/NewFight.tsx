import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { usualFight } from "../../../../rules/quest/fight/round.ts";
import { Panel } from "../../../kit/controls/Block.tsx";
import { useDraft } from "../../../kit/forms/draft.ts";
import { Form } from "../../../kit/forms/Form.tsx";
import { FightPack } from "../pack/QuestPack.tsx";
import { Meal } from "../scores/Meal.tsx";
import { type QuestProps } from "../session.ts";
import { Rematches } from "../story/Here.tsx";
import { FIGHT_FORM, FightFields, fightDraft, isComplete, setupFrom } from "./FightFields.tsx";
import { Odds } from "./Odds.tsx";

/** What is typed outlasts a look at another tab, a restart and an undone start, but not its fight or its section. */
export function NewFight({ session }: QuestProps): VNode {
  const { state, head } = session;
  const draft = useDraft(
    `fight ${head.id} ${state.attempt} ${state.section} ${JSON.stringify(state.rules)}`,
    () => ({
      ...fightDraft(usualFight(state.rules, [])),
      /** The move that began a fight with these figures. */
      startedAt: signal<number | null>(null),
    }),
  );
  const { fields } = draft;
  useLayoutEffect(() => {
    const startedAt = fields.startedAt.peek();
    if (startedAt !== null && startedAt !== session.toRedo.peek()?.seq) draft.startAgain();
    else fields.startedAt.value = null;
  }, []);

  function start(): unknown {
    fields.startedAt.value = head.nextSeq;
    return session.play({ type: "startFight", setup: setupFrom(fields) });
  }

  const odds = isComplete(fields) ? (
    <Odds state={state} fight={setupFrom(fields)} />
  ) : (
    <p class="hint">
      Copy the numbers from the book to see your {state.rules.table ? "Combat Ratio" : "chance"}.
    </p>
  );
  return (
    <div class="panes">
      <Panel title="Who stands in your way?" topic="Fights">
        {state.section !== null && <Rematches session={session} number={state.section} />}
        <Form id={FIGHT_FORM} onSubmit={start}>
          <FightFields rules={state.rules} draft={fields} odds={odds} />
        </Form>
      </Panel>
      <div>
        <Meal session={session} />
        <FightPack session={session} />
      </div>
    </div>
  );
}
