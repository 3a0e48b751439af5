import type { ComponentChildren, VNode } from "preact";
import { LIMITS } from "../../rules/limits.ts";
import type { ListEdit } from "../../rules/list.ts";
import { Button, IconButton } from "../controls/Button.tsx";
import { Card, ListRow } from "../controls/Card.tsx";
import { Form, FormDialog } from "../forms/Form.tsx";
import { textField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { openLayer } from "../shell/navigation.ts";

interface Props {
  title: string;
  noun: string;
  lines: readonly string[];
  edit: (edit: ListEdit) => Promise<boolean>;
  children?: ComponentChildren;
}

function Reword({
  noun,
  line,
  at,
  edit,
}: Pick<Props, "noun" | "edit"> & { line: string; at: number }): VNode {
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

export function ListCard({ title, noun, lines, edit, children }: Props): VNode {
  const text = useFields(() => textField("", LIMITS.lineLength));
  const add = async (): Promise<void> => {
    if (await edit({ to: text.value })) text.set("");
  };
  return (
    <Card title={title}>
      {lines.length > 0 && (
        <ul>
          {lines.map((line, place) => (
            <ListRow
              key={place}
              name={line}
              onClick={() => openLayer(<Reword noun={noun} line={line} at={place} edit={edit} />)}
            >
              <IconButton
                icon="close"
                label={`Remove ${line}`}
                onClick={() => edit({ at: place, from: line })}
              />
            </ListRow>
          ))}
        </ul>
      )}
      <Form onSubmit={add}>
        <Input label={`New ${noun}`} field={text} placeholder={`New ${noun}`} hideLabel>
          <Button kind="quiet" label={`Add ${noun}`}>
            Add
          </Button>
        </Input>
      </Form>
      {children}
    </Card>
  );
}
