/** "satchel-Brother-Ash-2026-12-25-2040", by this device's clock, so that files sort in the order they were made. */
export function fileName(about: string, now = new Date()): string {
  // A file's name may have 255 bytes, and a character can take four.
  const words =
    [...about]
      .slice(0, 40)
      .join("")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return ["satchel", ...words, local.slice(0, 10), local.slice(11, 16).replace(":", "")].join("-");
}

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the blob only after the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Chrome on Android refuses to share .json, though `canShare` says that it will. */
const asTextFile = (name: string, text: string): ShareData => ({
  files: [new File([text], `${name}.txt`, { type: "text/plain" })],
});

export const canShare = (): boolean => navigator.canShare?.(asTextFile("satchel", "")) ?? false;

export const share = (name: string, text: string): Promise<void> => navigator.share(asTextFile(name, text));

/** Rejects on plain http, which has no clipboard. */
export const copy = async (text: string): Promise<void> => navigator.clipboard.writeText(text);

/** Resolves to false if the share sheet could not open. A player who closes it has not met a fault. */
export const shareFile = (file: File): Promise<boolean> =>
  navigator.share({ files: [file] }).then(
    () => true,
    (error: Error) => error.name === "AbortError",
  );
