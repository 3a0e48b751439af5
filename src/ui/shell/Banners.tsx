import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { acceptUpdate, update } from "../../platform/updates.ts";
import { notice } from "../../state/notice.ts";
import { saveNow, saveStatus } from "../../state/saving.ts";
import type { FaultKind } from "../../storage/database.ts";
import { Button, IconButton } from "../controls/Button.tsx";
import { openExport } from "../shared-dialogs.tsx";

export const FAULTS: Record<FaultKind, string> = {
  full: "This phone’s storage is full.",
  unavailable: "The browser’s storage cannot be reached.",
  newer: "A newer Satchel has written this data.",
  damaged: "A stored record is damaged.",
};

/** A reload drops what is only in memory, so it waits for that to be stored. */
export async function whenSaved(reload: () => void): Promise<void> {
  await saveNow();
  if (saveStatus.peek() === "saved") reload();
  else notice.value = "Your last moves are not saved. Export them, then close and reopen Satchel.";
}

export function Banners(): VNode {
  const putOff = useSignal("none");
  const fault = saveStatus.value;
  return (
    <aside class="banners" aria-label="Notices">
      {typeof fault === "object" && (
        <div class="banner row" role="alert" data-urgent>
          <p class="grow">
            <b>Not saved.</b> {FAULTS[fault.kind]}{" "}
            {fault.kind === "newer"
              ? "Export your moves, then reopen the app."
              : "Play on: saving resumes when it can."}
          </p>
          <Button onClick={() => openExport()}>Export</Button>
        </div>
      )}
      {update.value !== "none" && update.value !== putOff.value && (
        <div class="banner row" role="status">
          <p class="grow">
            {update.value === "waiting"
              ? "A new Satchel is ready."
              : "Satchel was updated in another window."}
          </p>
          <Button onClick={() => whenSaved(acceptUpdate)}>Update now</Button>
          <IconButton
            icon="close"
            label="Later"
            onClick={() => {
              putOff.value = update.value;
            }}
          />
        </div>
      )}
    </aside>
  );
}
