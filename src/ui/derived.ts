import { useComputed } from "@preact/signals";

/** Subscribes to the answer rather than to all that it is worked out from. */
export const useDerived = <T>(derive: () => T): T => useComputed(derive).value;
