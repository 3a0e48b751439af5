import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { canShare, copy, download, share } from "../../platform/share.ts";
import { counted, figure } from "../../rules/words.ts";
import { type BackupText, prepareBackup } from "../../state/backup.ts";
import { markBackedUp } from "../../state/backup-marks.ts";
import { TOO_LARGE } from "../../storage/backup/file.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";

function Ways({ backup, name, text, bytes, partial }: BackupText): VNode {
  const outcome = useSignal("");
  const copyByHand = useSignal(false);
  const sent = (words: string): void => {
    outcome.value = words;
    if (backup.sheets.length > 0) markBackedUp(backup.sheets, Date.now());
  };
  const byDownload = (): void => {
    download(name, text);
    sent(`Look for ${name}.json in your downloads.`);
  };
  const byShare = (): Promise<void> =>
    share(name, text).then(
      () => sent("Shared."),
      (error: Error) => {
        if (error.name !== "AbortError")
          outcome.value = "It could not be shared. Download or copy it instead.";
      },
    );
  const byCopy = (): Promise<void> =>
    copy(text).then(
      () => sent("Copied. Paste it into a note, or into Import on the other side."),
      () => {
        copyByHand.value = true;
        outcome.value = "The browser will not copy it for you. Select the text below and copy that.";
      },
    );

  return (
    <>
      <p>
        {counted(backup.sheets.length, "sheet")}
        {backup.shelf.length > 0 && ", with your settings, rule sets and creatures"}:{" "}
        {figure(Math.ceil(bytes / 1000))} kB.
      </p>
      {backup.damaged.length > 0 && (
        <p class="warning">It holds {counted(backup.damaged.length, "unreadable record")}, raw, as found.</p>
      )}
      {partial && (
        <p class="warning">
          Storage cannot be read, so this holds only the sheets that are open, and the end of their journals.
        </p>
      )}
      <p role="status">{outcome.value}</p>
      {copyByHand.value && (
        <textarea
          class="input"
          aria-label="Backup text"
          rows={4}
          readOnly
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <div class="columns narrow">
        {canShare() && <Button onClick={byShare}>Share</Button>}
        <Button kind="primary" onClick={byDownload}>
          Download
        </Button>
        <Button onClick={byCopy}>Copy</Button>
      </div>
    </>
  );
}

/** The file is made first, since sharing and copying are allowed only straight after a tap. */
export function Export({ only }: { only: string | undefined }): VNode {
  const prepared = useSignal<BackupText | { error: unknown } | undefined>();
  useEffect(() => {
    void prepareBackup(only)
      .catch((error) => ({ error }))
      .then((result) => {
        prepared.value = result;
      });
  }, [only]);
  const result = prepared.value;
  if (result && "error" in result) throw result.error;
  return (
    <Dialog title={only ? "Export a sheet" : "Export everything"}>
      {!result && <p role="status">Packing…</p>}
      {result?.fits && <Ways {...result} />}
      {result?.fits === false && (
        <p role="alert">{TOO_LARGE} Export your sheets one at a time, from their menus on Home.</p>
      )}
    </Dialog>
  );
}
