let asked = false;

export function askToPersist(): void {
  if (!asked) void requestPersistence();
  asked = true;
}

/** Plain http has no `navigator.storage`, and a browser may refuse without asking anyone. */
export const requestPersistence = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

export const isPersistent = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
