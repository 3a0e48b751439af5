import { type VNode } from "preact";
import { Button } from "../controls/Button.tsx";
import { Dialog, useFinish } from "./Dialog.tsx";
import { openLayer } from "./navigation.ts";

interface Props {
  name: string;
  erase: () => unknown;
}

/** Only for what Undo cannot bring back. */
function ConfirmErasing({ name, erase }: Props): VNode {
  const finish = useFinish();
  const keep = (
    <Button kind="primary" onClick={finish}>
      Keep it
    </Button>
  );
  return (
    <Dialog title={`Delete ${name}?`} footer={keep}>
      <p>This cannot be undone. Only a backup could bring it back.</p>
      <Button kind="danger" onClick={() => finish().then(erase)}>
        Delete for good
      </Button>
    </Dialog>
  );
}

export const confirmErasing = (name: string, erase: () => unknown): unknown =>
  openLayer(<ConfirmErasing name={name} erase={erase} />);
