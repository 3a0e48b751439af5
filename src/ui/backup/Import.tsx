import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Parsed } from "../../rules/parsed.ts";
import { rejected, understood } from "../../rules/parsed.ts";
import { importBackup, previewImport } from "../../state/backup.ts";
import { notice } from "../../state/notice.ts";
import type { Backup } from "../../storage/backup/collect.ts";
import { parseBackup, parseBackupFile } from "../../storage/backup/file.ts";
import type { ImportPlan } from "../../storage/backup/plan.ts";
import type { Choices } from "../../storage/backup/restore.ts";
import { FAULTS, faultOf } from "../../storage/database.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { go } from "../shell/navigation.ts";
import { ImportPreview } from "./ImportPreview.tsx";

type Stage =
  | { is: "waiting" | "busy" }
  | { is: "previewed"; backup: Backup; plan: ImportPlan }
  | { is: "done"; message: string };

type Source = () => Promise<Parsed<Backup>>;

const faulted = (error: unknown): Parsed<never> => rejected(FAULTS[faultOf(error).kind]);

async function previewOf(source: Source): Promise<Parsed<Stage>> {
  const parsed = await source().catch(() => rejected("That file could not be read."));
  if (!parsed.ok) return parsed;
  const backup = parsed.value;
  return previewImport(backup).then((plan) => understood<Stage>({ is: "previewed", backup, plan }), faulted);
}

export function Import(): VNode {
  const id = useId();
  const stage = useSignal<Stage>({ is: "waiting" });
  const choices = useSignal<Choices>({});
  const offered = useRef<Source>(async () => rejected("Choose a file or paste a backup first."));

  function begin(): void {
    notice.value = undefined;
    stage.value = { is: "busy" };
  }

  /** What was offered and chosen stays, so that Import can be tapped again. */
  function refuse(message: string, backTo: Stage): void {
    notice.value = `${message} Nothing was changed.`;
    stage.value = backTo;
  }

  async function preview(source: Source): Promise<void> {
    offered.current = source;
    choices.value = {};
    begin();
    const result = await previewOf(source);
    if (offered.current !== source) return;
    if (result.ok) stage.value = result.value;
    else refuse(result.message, { is: "waiting" });
  }

  async function confirm(): Promise<void> {
    const current = stage.value;
    if (current.is === "waiting") await preview(offered.current);
    if (current.is !== "previewed") return;
    begin();
    const result = await importBackup(current.backup, choices.value).catch(faulted);
    if (result.ok) stage.value = { is: "done", message: result.value };
    else refuse(result.message, current);
  }

  const current = stage.value;
  if (current.is === "done") {
    const footer = (
      <Button kind="primary" onClick={() => go("/")}>
        See my sheets
      </Button>
    );
    return (
      <Dialog title="Import a backup" footer={footer}>
        <p role="alert">{current.message}</p>
      </Dialog>
    );
  }
  const footer = (
    <Button kind="primary" blocked={current.is === "busy"} onClick={confirm}>
      Import
    </Button>
  );
  return (
    <Dialog title="Import a backup" footer={footer}>
      <div class="field">
        <label for={`${id}-file`}>Backup file</label>
        {/* No `accept`: on iOS it can grey out the very file that is wanted. */}
        <input
          id={`${id}-file`}
          class="input"
          type="file"
          onChange={({ currentTarget: { files } }) => {
            const file = files?.[0];
            if (file) void preview(() => parseBackupFile(file));
          }}
        />
      </div>
      <div class="field">
        <label for={`${id}-text`}>Or paste it here</label>
        <textarea
          id={`${id}-text`}
          class="input"
          rows={2}
          spellcheck={false}
          onInput={({ currentTarget: { value } }) => preview(() => parseBackup(value))}
        />
      </div>
      {current.is === "previewed" && (
        <ImportPreview backup={current.backup} plan={current.plan} choices={choices} />
      )}
    </Dialog>
  );
}
