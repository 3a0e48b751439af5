import { type VNode } from "preact";
import { type Fight } from "../../../rules/quest/state.ts";
import { FormDialog } from "../../forms/Form.tsx";
import { useFields } from "../../forms/field.ts";
import { type QuestProps } from "../session.ts";
import { FightFields, fightDraft, setupFrom } from "./FightFields.tsx";

export default function CorrectFight({ session, fight }: QuestProps & { fight: Fight }): VNode {
  const draft = useFields(() => fightDraft(fight));
  return (
    <FormDialog
      title="Correct the fight"
      action="Save"
      onSubmit={() => session.play({ type: "correctFight", setup: setupFrom(draft) })}
    >
      <FightFields rules={session.state.rules} draft={draft} />
    </FormDialog>
  );
}
