import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { whyNoSide } from "../../../../rules/quest/fight/fight.ts";
import { begun } from "../../../../rules/quest/fight/sides.ts";
import { Panel } from "../../../kit/controls/Block.tsx";
import { useDraft } from "../../../kit/forms/draft.ts";
import { Form } from "../../../kit/forms/Form.tsx";
import { FightPack } from "../pack/QuestPack.tsx";
import { Meal } from "../scores/Meal.tsx";
import { type QuestProps } from "../session.ts";
import { Rematches } from "../story/Here.tsx";
import { FIGHT_FORM, FightFields } from "./FightFields.tsx";
import { fightDraft, isComplete, setupFrom } from "./fight-draft.ts";
import { Odds } from "./Odds.tsx";

/** What is typed outlasts a look at another tab, a restart and an undone start, but not its fight or its section. */
export function NewFight({ session }: QuestProps): VNode {
  const { state, head } = session;
  const draft = useDraft(
    `fight ${head.id} ${state.attempt} ${state.section} ${JSON.stringify(state.rules)}`,
    () => ({
      ...fightDraft(state.rules),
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
    return session.play({ type: "startFight", setup: setupFrom(state, fields) });
  }

  const fight = isComplete(state.rules, fields) && begun(state, setupFrom(state, fields));
  const odds =
    fight && !whyNoSide(state, fight) ? (
      <Odds state={state} fight={fight} />
    ) : (
      <p class="hint">Copy the numbers from the book to see your chance.</p>
    );
  return (
    <div class="panes">
      <Panel title="Who stands in your way?" topic="Fights">
        {state.section !== null && <Rematches session={session} number={state.section} />}
        <Form id={FIGHT_FORM} onSubmit={start}>
          <FightFields state={state} draft={fields} odds={odds} />
        </Form>
      </Panel>
      <div>
        <Meal session={session} />
        <FightPack session={session} />
      </div>
    </div>
  );
}
