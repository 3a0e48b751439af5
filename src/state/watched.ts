import { computed, type ReadonlySignal, useComputed } from "@preact/signals";

/**
 * A live view of an object. Reading one of its fields subscribes to that field alone, and a move leaves untouched
 * fields as they were, so a component is drawn again only when something that it read has changed. That includes
 * what the rules read on its behalf.
 */
export function watched<T extends object>(read: () => T): T {
  const whole = computed(read);
  const fields = new Map<PropertyKey, ReadonlySignal<unknown>>();
  function fieldOf(key: PropertyKey): unknown {
    const field = fields.get(key) ?? computed(() => whole.value[key as keyof T]);
    fields.set(key, field);
    return field.value;
  }
  return new Proxy({} as T, {
    get: (_, key) => fieldOf(key),
    has: (_, key) => fieldOf(key) !== undefined,
    ownKeys: () => Reflect.ownKeys(whole.value),
    getOwnPropertyDescriptor(_, key) {
      const descriptor = Reflect.getOwnPropertyDescriptor(whole.value, key);
      return descriptor && { ...descriptor, configurable: true };
    },
  });
}

/** Subscribes to the answer rather than to all that it is worked out from. */
export const useDerived = <T>(derive: () => T): T => useComputed(derive).value;
