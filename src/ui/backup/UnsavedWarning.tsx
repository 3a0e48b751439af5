import { type VNode } from "preact";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { openExport } from "../shared-dialogs.tsx";

export default function UnsavedWarning({ reload }: { reload: () => void }): VNode {
  const footer = (
    <>
      <Button kind="danger" onClick={reload}>
        Reload anyway
      </Button>
      <Button kind="primary" onClick={() => openExport()}>
        Export
      </Button>
    </>
  );
  return (
    <Dialog title="Your last moves are not saved" footer={footer}>
      <p>
        Reloading often mends storage, but it drops those moves. Export them first, and import the file
        afterwards.
      </p>
    </Dialog>
  );
}
