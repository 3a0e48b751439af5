import { type ComponentChildren, type VNode } from "preact";
import { useState } from "preact/hooks";
import { Block } from "../../kit/controls/Block.tsx";
import { Button } from "../../kit/controls/Button.tsx";
import { type Topic } from "../../kit/controls/topics.ts";
import { hasDraft } from "../../kit/forms/draft.ts";

interface Props {
  title: string;
  topic?: Topic;
  /** The name of the button that brings out the `adder`. */
  adding: string;
  adder: VNode;
  /** The name of the adder's draft. While that is unfinished, the adder stays out. */
  draft?: string;
  children: ComponentChildren;
}

/** A block whose form for adding to it appears when it is wanted. */
export function Listing({ adding, adder, draft, children, ...block }: Props): VNode {
  const [isAdding, setAdding] = useState(draft !== undefined && hasDraft(draft));
  const add = !isAdding && (
    <Button kind="link" label={adding} onClick={() => setAdding(true)}>
      Add
    </Button>
  );
  return (
    <Block {...block} tools={add}>
      {isAdding && adder}
      {children}
    </Block>
  );
}
