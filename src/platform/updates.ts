import { signal } from "@preact/signals";

/** "taken" means that another window accepted the update, and this one still runs the old build. */
export const update = signal<"none" | "waiting" | "taken">("none");
/** True once the service worker has found every file of the build in its cache. */
export const readyOffline = signal(false);

/** What a window can ask of the service worker. Windows of earlier releases send "SKIP_WAITING" too. */
export interface WorkerRequest {
  type: "SKIP_WAITING" | "CHECK_CACHE";
}

/** Plain http has none. */
const workers = import.meta.env.DEV ? undefined : navigator.serviceWorker;

let accepted = false;
let registration: ServiceWorkerRegistration | undefined;

/** A first install waits for nobody, so only a worker queued behind an active one is an update. */
function noticeWaiting(): void {
  if (registration?.waiting && registration.active) update.value = "waiting";
  registration?.installing?.addEventListener("statechange", noticeWaiting, { once: true });
}

/** Checks the offline copy and looks for an update. With a signal, whatever is missing is fetched. */
export async function checkOfflineCopy(): Promise<void> {
  workers?.controller?.postMessage({ type: "CHECK_CACHE" } satisfies WorkerRequest);
  // Every time, as an interrupted first download or a clearing of the site leaves nothing registered.
  registration = await workers?.register("./sw.js").catch(() => undefined);
  if (!registration?.active) readyOffline.value = false;
  registration?.addEventListener("updatefound", noticeWaiting);
  noticeWaiting();
  // This fails with no network, which is the normal state at the table.
  registration?.update().catch(() => {});
}

export function watchForUpdates(): void {
  workers?.addEventListener("message", ({ data: isWhole }) => {
    readyOffline.value = isWhole;
  });
  workers?.addEventListener("controllerchange", () => {
    if (accepted) return location.reload();
    if (update.peek() === "waiting") update.value = "taken";
    void checkOfflineCopy();
  });
  addEventListener("online", checkOfflineCopy);
  document.addEventListener("visibilitychange", () => document.hidden || checkOfflineCopy());
  void checkOfflineCopy();
}

const LOADING = "satchel-loading";
const PATIENCE_MS = 5000;

/** No window takes the update meanwhile. That would empty the cache, and a request in flight stalls it in Chromium. */
export const beforeUpdate = (load: () => Promise<unknown>): unknown =>
  navigator.locks.request(LOADING, { mode: "shared" }, load);

export async function acceptUpdate(): Promise<void> {
  accepted = true;
  if (update.peek() === "taken") return location.reload();
  // A frozen window may never finish.
  await navigator.locks
    .request(LOADING, { signal: AbortSignal.timeout(PATIENCE_MS) }, () => {})
    .catch(() => {});
  registration?.waiting?.postMessage({ type: "SKIP_WAITING" } satisfies WorkerRequest);
}
