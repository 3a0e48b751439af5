import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { ListEdit } from "../../rules/list.ts";
import { Block } from "../controls/Block.tsx";
import { Button, IconButton } from "../controls/Button.tsx";
import { ListRow } from "../controls/ListRow.tsx";
import { lazy, lazyDialog } from "../shell/lazy.tsx";

const AddLine = lazy(async () => (await import("./line-forms.tsx")).AddLine);
const openReword = lazyDialog(async () => (await import("./line-forms.tsx")).Reword);

interface Props {
  title: string;
  noun: string;
  /** The name of the button that brings out the field. */
  adding: string;
  /** What to say while it is empty. */
  hint: string;
  lines: readonly string[];
  edit: (edit: ListEdit) => Promise<boolean>;
  children?: ComponentChildren;
}

/** Lines of text that the player adds, rewords and removes. */
export function LineList({ title, noun, adding, hint, lines, edit, children }: Props): VNode {
  const isAdding = useSignal(false);
  const add = !isAdding.value && (
    <Button
      kind="link"
      label={adding}
      onClick={() => {
        isAdding.value = true;
      }}
    >
      Add
    </Button>
  );
  return (
    <Block title={title} tools={add}>
      {isAdding.value && <AddLine noun={noun} add={(to) => edit({ to })} />}
      {lines.length === 0 && <p class="hint">{hint}</p>}
      <ul>
        {lines.map((line, at) => (
          <ListRow key={at} name={line} onClick={() => openReword({ noun, line, at, edit })}>
            <IconButton icon="close" label={`Remove ${line}`} onClick={() => edit({ at, from: line })} />
          </ListRow>
        ))}
      </ul>
      {children}
    </Block>
  );
}
