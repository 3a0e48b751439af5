import { type ComponentType, type VNode } from "preact";
import { type Parsed, rejected, understood } from "../../../rules/parsed.ts";
import { type Backup } from "../../../storage/backup/collect.ts";
import { parseBackup, parseBackupFile } from "../../../storage/backup/file.ts";
import { gathered, holdsFrames, parseFrames, payloadOf } from "../../../storage/transfer/frames.ts";
import { unpacked } from "../../../storage/transfer/payload.ts";
import { Button } from "../../kit/controls/Button.tsx";
import { FileInput, PasteBox } from "../../kit/forms/sources.tsx";
import { Dialog } from "../../kit/layers/Dialog.tsx";
import { go } from "../../kit/layers/navigation.ts";
import { GiftPreview } from "./GiftPreview.tsx";
import { ImportPreview } from "./ImportPreview.tsx";
import { type Source, useImport } from "./use-import.ts";

/** A backup, or the text of a whole code. */
async function parsePasted(text: string): Promise<Parsed<Backup>> {
  if (!holdsFrames(text)) return parseBackup(text);
  const frames = parseFrames(text);
  const all = frames.ok ? gathered([], frames.value) : frames;
  const payload = all.ok
    ? (payloadOf(all.value) ?? rejected("This is only part of a transfer. Use Scan to gather the rest."))
    : all;
  return payload.ok ? unpacked(payload.value) : payload;
}

function Sources({ offer }: { offer(source: Source): unknown }): VNode {
  return (
    <>
      {/* No `accept`: on iOS it can grey out the very file that is wanted. */}
      <FileInput label="Backup file" take={([file]) => file && offer(() => parseBackupFile(file))} />
      <PasteBox label="Or paste it here" take={(text) => offer(() => parsePasted(text))} />
    </>
  );
}

interface Props {
  /** With this, it comes from another phone's screen rather than from a file. */
  Scanner?: ComponentType<{ found(backup: Backup): unknown }>;
}

export function Import({ Scanner }: Props): VNode {
  const scan = Scanner !== undefined;
  const { stage, choices, preview, confirm } = useImport();
  const title = scan ? "Scan" : "Import a backup";
  if (stage.is === "done") {
    const footer = (
      <Button kind="primary" onClick={() => go("/")}>
        See my sheets
      </Button>
    );
    return (
      <Dialog title={title} footer={footer}>
        <p role="alert">{stage.message}</p>
      </Dialog>
    );
  }
  if (stage.is === "previewed" && stage.backup.gift) return <GiftPreview gift={stage.backup.gift} />;

  const isScanning = scan && stage.is === "waiting";
  const footer = (stage.is === "previewed" || !scan) && (
    <Button kind="primary" blocked={stage.is === "busy"} onClick={confirm}>
      Import
    </Button>
  );
  return (
    <Dialog title={title} footer={footer}>
      {!scan && <Sources offer={preview} />}
      {isScanning && <Scanner found={(backup) => preview(async () => understood(backup))} />}
      {stage.is === "previewed" && (
        <ImportPreview {...stage} choices={choices} title={scan ? "In this code" : "In this backup"} />
      )}
    </Dialog>
  );
}
