export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${name}.json`;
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
