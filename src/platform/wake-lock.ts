export const canKeepAwake = "wakeLock" in navigator;

/**
 * Holds a wake lock until the returned function is called. Hiding the page ends a lock, and iOS grants the
 * first of each launch only after a tap, so both are times to ask again.
 */
export function keepAwake(): (() => void) | undefined {
  if (!canKeepAwake) return undefined;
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
