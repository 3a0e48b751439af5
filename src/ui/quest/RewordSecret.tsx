import { type VNode } from "preact";
import { LIMITS } from "../../rules/limits.ts";
import { FormDialog } from "../forms/Form.tsx";
import { textField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { type QuestProps } from "./session.ts";

export default function RewordSecret({
  session,
  at,
  from,
}: QuestProps & { at: number; from: string }): VNode {
  const text = useFields(() => textField(from, LIMITS.lineLength));
  return (
    <FormDialog
      title="Change secret"
      action="Save"
      onSubmit={() => session.play({ type: "editSecret", at, from, to: text.value })}
    >
      <Input label="Wording" field={text} focused />
    </FormDialog>
  );
}
