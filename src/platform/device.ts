export const canKeepAwake = "wakeLock" in navigator;
export const canVibrate = "vibrate" in navigator;

/** Holds a wake lock until the returned function is called. Hiding the page ends a lock, so it is asked for again. */
export function keepAwake(wanted: boolean): (() => void) | undefined {
  if (!wanted || !canKeepAwake) return undefined;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = (): void => {
    // A phone that is low on power may refuse, which costs the player nothing but a dimmed screen.
    if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    void lock?.then((held) => held?.release());
  };
}

export function vibrate(kind: "hit" | "hurt"): void {
  if (canVibrate && navigator.userActivation?.hasBeenActive)
    navigator.vibrate(kind === "hit" ? 20 : [40, 50, 40]);
}
