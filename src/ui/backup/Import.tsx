import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { type Parsed, rejected } from "../../rules/parse.ts";
import { importBackup, previewImport } from "../../state/backup.ts";
import type { Backup } from "../../storage/backup/collect.ts";
import { parseBackup, parseBackupFile } from "../../storage/backup/file.ts";
import type { Choice, ImportPlan } from "../../storage/backup/restore.ts";
import { faultOf } from "../../storage/database.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { FAULTS } from "../shell/Banners.tsx";
import { go } from "../shell/navigation.ts";
import { ImportPreview } from "./ImportPreview.tsx";

type Stage =
  | { is: "empty" | "busy" }
  | { is: "refused" | "done"; message: string }
  | { is: "previewed"; backup: Backup; plan: ImportPlan };

const refused = (message: string): Stage => ({ is: "refused", message: `${message} Nothing was changed.` });
const faulted = (error: unknown): Stage => refused(FAULTS[faultOf(error).kind]);

export function Import(): VNode {
  const id = useId();
  const stage = useSignal<Stage>({ is: "empty" });
  const choices = useSignal<Record<string, Choice>>({});
  const latest = useRef<unknown>(null);

  async function preview(parsing: Promise<Parsed<Backup>>): Promise<void> {
    latest.current = parsing;
    stage.value = { is: "busy" };
    choices.value = {};
    const parsed = await parsing.catch(() => rejected("That file could not be read."));
    const next = parsed.ok
      ? await previewImport(parsed.value).then(
          (plan): Stage => ({ is: "previewed", backup: parsed.value, plan }),
          faulted,
        )
      : refused(parsed.message);
    if (latest.current === parsing) stage.value = next;
  }

  async function confirm(): Promise<void> {
    const current = stage.value;
    if (current.is === "empty") stage.value = refused("Choose a file or paste a backup first.");
    if (current.is !== "previewed") return;
    stage.value = { is: "busy" };
    stage.value = await importBackup(current.backup, choices.value).then(
      (result): Stage => (result.ok ? { is: "done", message: result.value } : refused(result.message)),
      faulted,
    );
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
          onChange={({ currentTarget: { files } }) => files?.[0] && preview(parseBackupFile(files[0]))}
        />
      </div>
      <div class="field">
        <label for={`${id}-text`}>Or paste it here</label>
        <textarea
          id={`${id}-text`}
          class="input"
          rows={2}
          spellcheck={false}
          onInput={({ currentTarget }) => preview(parseBackup(currentTarget.value))}
        />
      </div>
      {current.is === "refused" && (
        <p class="notice" role="alert">
          {current.message}
        </p>
      )}
      {current.is === "previewed" && (
        <ImportPreview backup={current.backup} plan={current.plan} choices={choices} />
      )}
    </Dialog>
  );
}
