/** Firefox has the function, and does nothing when it is called. */
export const canVibrate = "vibrate" in navigator && !/Firefox/.test(navigator.userAgent);

export function vibrate(kind: "hit" | "hurt"): void {
  if (canVibrate && navigator.userActivation?.hasBeenActive)
    navigator.vibrate(kind === "hit" ? 20 : [40, 50, 40]);
}
