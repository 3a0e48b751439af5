export const canKeepAwake = "wakeLock" in navigator;
/** Firefox has the function, and does nothing when it is called. */
export const canVibrate = "vibrate" in navigator && !/Firefox/.test(navigator.userAgent);

/**
 * Holds a wake lock until the returned function is called. Hiding the page ends a lock, and iOS grants the
 * first of each launch only after a tap, so both are times to ask again.
 */
export function keepAwake(wanted: boolean): (() => void) | undefined {
  if (!wanted || !canKeepAwake) return undefined;
  let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
  const request = (): void => {
    lock = lock
      .then((held) => (held && !held.released ? held : navigator.wakeLock.request("screen")))
      // A refusal costs the player nothing but a dimmed screen.
      .catch(() => undefined);
  };
  request();
  document.addEventListener("visibilitychange", request);
  document.addEventListener("click", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    document.removeEventListener("click", request);
    void lock.then((held) => held?.release());
  };
}

export function vibrate(kind: "hit" | "hurt"): void {
  if (canVibrate && navigator.userActivation?.hasBeenActive)
    navigator.vibrate(kind === "hit" ? 20 : [40, 50, 40]);
}
