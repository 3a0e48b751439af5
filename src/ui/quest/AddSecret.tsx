import { type VNode } from "preact";
import { LIMITS } from "../../rules/limits.ts";
import { Button } from "../controls/Button.tsx";
import { Form } from "../forms/Form.tsx";
import { textField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { type QuestProps } from "./session.ts";

export default function AddSecret({ session }: QuestProps): VNode {
  const text = useFields(() => textField("", LIMITS.lineLength));
  return (
    <Form onSubmit={async () => (await session.play({ type: "editSecret", to: text.value })) && text.set("")}>
      <Input label="New secret" field={text} placeholder="New secret" hideLabel focused>
        <Button label="Add secret">Add</Button>
      </Input>
    </Form>
  );
}
