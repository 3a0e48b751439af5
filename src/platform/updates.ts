import { signal } from "@preact/signals";

/** "taken" means that another window accepted the update, and this one still runs the old build. */
export const update = signal<"none" | "waiting" | "taken">("none");
export const readyOffline = signal(false);

let accepted = false;
let skipWaiting = (): void => {};

export async function watchForUpdates(): Promise<void> {
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  const { serviceWorker } = navigator;
  readyOffline.value = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (readyOffline.peek()) update.value = "taken";
    readyOffline.value = true;
  });

  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("./sw.js");
  skipWaiting = () => workbox.messageSkipWaiting();
  workbox.addEventListener("waiting", () => {
    update.value = "waiting";
  });
  // Both fail with no network, which is the normal state at the table.
  const registration = await workbox.register().catch(() => undefined);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

export function acceptUpdate(): void {
  accepted = true;
  if (update.peek() === "taken") location.reload();
  else skipWaiting();
}
