import type { VNode } from "preact";
import { LIMITS } from "../../rules/limits.ts";
import type { ListEdit } from "../../rules/list.ts";
import { Button } from "../controls/Button.tsx";
import { Form, FormDialog } from "../forms/Form.tsx";
import { textField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";

export function AddLine({ noun, add }: { noun: string; add: (line: string) => Promise<boolean> }): VNode {
  const text = useFields(() => textField("", LIMITS.lineLength));
  return (
    <Form onSubmit={async () => (await add(text.value)) && text.set("")}>
      <Input label={`New ${noun}`} field={text} placeholder={`New ${noun}`} hideLabel focused>
        <Button label={`Add ${noun}`}>Add</Button>
      </Input>
    </Form>
  );
}

interface RewordProps {
  noun: string;
  line: string;
  at: number;
  edit: (edit: ListEdit) => Promise<boolean>;
}

export function Reword({ noun, line, at, edit }: RewordProps): VNode {
  const text = useFields(() => textField(line, LIMITS.lineLength));
  return (
    <FormDialog
      title={`Change ${noun}`}
      action="Save"
      onSubmit={() => edit({ at, from: line, to: text.value })}
    >
      <Input label="Wording" field={text} focused />
    </FormDialog>
  );
}
