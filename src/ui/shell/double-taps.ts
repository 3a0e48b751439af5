const GUARD_MS = 300;

const controlOf = (target: unknown): HTMLElement | null =>
  target instanceof Element ? target.closest("button, a, label, summary") : null;

/** What a control says that it does, without the small print that changes with play. */
const meaningOf = (control: HTMLElement): string =>
  control.getAttribute("aria-label") ??
  control.textContent.replace(control.querySelector("small")?.textContent ?? "", "");

/**
 * Makes one tap too many harmless. When a tap brings a different control under the finger, that control
 * takes no taps for a moment. Tapping the same one again is never delayed, unless it is marked `once`.
 */
export function guardAgainstDoubleTaps({ target, detail, clientX, clientY }: MouseEvent): void {
  const tapped = controlOf(target);
  const isFromKeyboard = detail === 0;
  if (!tapped || isFromKeyboard) return;
  const meant = "once" in tapped.dataset ? undefined : meaningOf(tapped);
  const until = performance.now() + GUARD_MS;
  // Every frame, as a screen that loads on first use arrives some frames later.
  requestAnimationFrame(function watch(now) {
    if (now >= until) return;
    const under = controlOf(document.elementFromPoint(clientX, clientY));
    if (under && meaningOf(under) !== meant) {
      under.style.pointerEvents = "none";
      setTimeout(() => under.style.removeProperty("pointer-events"), until - now);
    }
    requestAnimationFrame(watch);
  });
}
