import { signal } from "@preact/signals";

/** "taken" means that another window accepted the update, and this one still runs the old build. */
export const update = signal<"none" | "waiting" | "taken">("none");
export const readyOffline = signal(false);

let accepted = false;
let registration: ServiceWorkerRegistration | undefined;

/** A first install waits for nobody, so only a worker queued behind an active one is an update. */
function noticeWaiting(): void {
  if (registration?.waiting && registration.active) update.value = "waiting";
  registration?.installing?.addEventListener("statechange", noticeWaiting, { once: true });
}

export async function watchForUpdates(): Promise<void> {
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  const { serviceWorker } = navigator;
  readyOffline.value = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (readyOffline.peek()) update.value = "taken";
    readyOffline.value = true;
  });

  // Both fail with no network, which is the normal state at the table.
  registration = await serviceWorker.register("./sw.js").catch(() => undefined);
  registration?.addEventListener("updatefound", noticeWaiting);
  noticeWaiting();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

export function acceptUpdate(): void {
  accepted = true;
  if (update.peek() === "taken") location.reload();
  else registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
}
