import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { layers } from "./navigation.ts";

const GUARD_MS = 300;

/** Where the last tap was, for as long as another there would be a slip. */
const guardedSpot = signal<{ left: number; top: number } | undefined>();

let latest: MouseEvent | undefined;

/** What a control says that it does, without the small print that changes with play. */
const meaningOf = (control: Element): string =>
  control.getAttribute("aria-label") ??
  control.textContent.replace(control.querySelector("small")?.textContent ?? "", "");

/** Calls `changed` if, before `until`, the control moves, goes, is covered or comes to mean something else. */
function watch(control: Element, until: number, changed: () => void): void {
  const meant = meaningOf(control);
  const { x, y } = control.getBoundingClientRect();
  const top = layers.peek().at(-1);
  // Every frame, as a screen that loads on first use arrives some frames later.
  requestAnimationFrame(function look(now) {
    if (now >= until) return;
    const box = control.getBoundingClientRect();
    const isThere = Math.hypot(box.x - x, box.y - y) < box.height / 2 && layers.peek().at(-1) === top;
    if (isThere && meaningOf(control) === meant) requestAnimationFrame(look);
    else changed();
  });
}

/**
 * Makes a double tap do one thing, by covering the spot for a moment. Disabling the control would not do: a phone
 * gives a tap that finds nothing to the nearest control that will have it. One that `repeats` is left uncovered
 * for as long as it stays what it was.
 */
export function guardAgainstDoubleTaps(tap: MouseEvent): void {
  const { target, detail, clientX: left, clientY: top } = tap;
  const isFromKeyboard = detail === 0;
  if (isFromKeyboard || !(target instanceof Element) || target.matches(".input, .tap-guard")) return;
  latest = tap;
  const cover = (spot?: { left: number; top: number }): void => {
    if (latest === tap) guardedSpot.value = spot;
  };
  const repeating = target.closest("[data-repeats]");
  cover(repeating ? undefined : { left, top });
  if (repeating) watch(repeating, performance.now() + GUARD_MS, () => cover({ left, top }));
  setTimeout(() => {
    cover();
    if (latest === tap) latest = undefined;
  }, GUARD_MS);
}

/** Takes the second tap of a double tap. The page and each dialog have one, as a dialog makes all outside it inert. */
export function TapGuard(): VNode | null {
  const spot = guardedSpot.value;
  // A handler makes it a target for the phone to prefer, and this one keeps the focus where it is.
  return spot ? (
    <div
      class="tap-guard"
      aria-hidden="true"
      style={{ left: `${spot.left}px`, top: `${spot.top}px` }}
      onMouseDown={(event) => event.preventDefault()}
    />
  ) : null;
}
