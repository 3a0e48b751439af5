import type { VNode } from "preact";
import { LIMITS } from "../../rules/limits.ts";
import { Button } from "../controls/Button.tsx";
import { Form, FormDialog } from "../forms/Form.tsx";
import { textField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import type { QuestProps } from "./session.ts";
export function AddSecret({ session }: QuestProps): VNode {
  const text = useFields(() => textField("", LIMITS.lineLength));
  return (
    <Form onSubmit={async () => (await session.play({ type: "editSecret", to: text.value })) && text.set("")}>
      <Input label="New secret" field={text} placeholder="New secret" hideLabel focused>
        <Button label="Add secret">Add</Button>
      </Input>
    </Form>
  );
}

export function RewordSecret({ session, at, from }: QuestProps & { at: number; from: string }): VNode {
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
