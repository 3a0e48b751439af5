import { type VNode } from "preact";
import { guardedSpot } from "../shell/double-taps.ts";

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
