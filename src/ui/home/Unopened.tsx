import { type VNode } from "preact";
import { eraseForGood } from "../../state/sheets.ts";
import { FAULTS, type StorageFault } from "../../storage/database.ts";
import { Panel } from "../controls/Block.tsx";
import { Button } from "../controls/Button.tsx";
import { confirmErasing } from "../controls/Confirm.tsx";
import { openExport, openImport } from "../shared-dialogs.tsx";
import { go } from "../shell/navigation.ts";
import { Screen } from "../shell/Screen.tsx";

interface Props {
  id: string;
  fault: StorageFault | "missing";
  retry: () => unknown;
}

/** Shown in place of a sheet that cannot be opened. */
export default function Unopened({ id, fault, retry }: Props): VNode {
  if (fault === "missing") {
    return (
      <Screen title="No such sheet">
        <p>
          This sheet is not on this device. It was deleted for good, the browser’s data was cleared, or it
          belongs to another browser or phone.
        </p>
        <Button onClick={openImport}>Restore from a backup</Button>
      </Screen>
    );
  }
  const erase = async (): Promise<unknown> => (await eraseForGood(id)) && go("/");
  return (
    <Screen title="Sheet">
      <Panel title="This sheet cannot be opened">
        <p role="alert">{FAULTS[fault.kind]} The sheet is kept as it is, and no other is affected.</p>
        <p class="hint">{fault.message}</p>
        <div class="row spread">
          <Button onClick={retry}>Try again</Button>
          <Button onClick={() => openExport(id)}>Export raw</Button>
          {fault.kind === "damaged" && (
            <Button kind="danger" onClick={() => confirmErasing("this sheet", erase)}>
              Delete
            </Button>
          )}
        </div>
      </Panel>
    </Screen>
  );
}
