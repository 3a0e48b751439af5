import type { VNode } from "preact";
import { QUEST_LIMITS } from "../../rules/quest/rule-set.ts";
import { FormDialog } from "../forms/Form.tsx";
import { numberField, useFields } from "../forms/field.ts";
import { Pad } from "../forms/Pad.tsx";
import type { QuestProps } from "./session.ts";

export function TurnTo({ session }: QuestProps): VNode {
  const section = useFields(() => numberField(null, QUEST_LIMITS.section));
  const here = session.state.section;
  return (
    <FormDialog
      title={here === null ? "Your first section" : `On from ${here}`}
      topic="Attempts and the map"
      action="Turn to"
      onSubmit={() => session.play({ type: "turnTo", section: section.value })}
    >
      <Pad label="Section" field={section} />
    </FormDialog>
  );
}
