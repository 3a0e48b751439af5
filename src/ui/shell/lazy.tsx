import { signal } from "@preact/signals";
import { type ComponentType, type FunctionComponent, type VNode } from "preact";
import { openLayer } from "./navigation.ts";

const unloaded = new Set<() => Promise<void>>();

export type Import<P> = () => Promise<{ default: ComponentType<P> }>;

export type Lazy<P> = FunctionComponent<P & { meanwhile?: VNode }> & {
  load(): Promise<void>;
  /** For a parent that would rather wait than grow under a finger. Asking starts the load. */
  isReady(): boolean;
};

/** A component whose code arrives when it is first drawn, and which shows `meanwhile` until then. A failure goes to the nearest `Boundary`. */
export function lazy<P extends object>(fetchComponent: Import<P>): Lazy<P> {
  const loaded = signal<{ Component: ComponentType<P> } | { error: unknown } | undefined>();
  async function load(): Promise<void> {
    unloaded.delete(load);
    loaded.value = await fetchComponent().then(
      (module) => ({ Component: module.default }),
      (error) => ({ error }),
    );
  }
  unloaded.add(load);

  function isReady(): boolean {
    if (unloaded.has(load)) void load();
    return loaded.value !== undefined;
  }

  const Deferred: FunctionComponent<P & { meanwhile?: VNode }> = (props) => {
    const result = isReady() && loaded.value;
    if (result && "error" in result) throw result.error;
    return result ? <result.Component {...props} /> : props.meanwhile;
  };
  return Object.assign(Deferred, { load, isReady });
}

/** Gives a function that opens a dialog, whose code arrives on first use. */
export function lazyDialog<P extends object>(fetchDialog: Import<P>): (props: P) => unknown {
  const LazyDialog = lazy(fetchDialog);
  return (props) => openLayer(<LazyDialog {...props} />);
}

/** Loading a component can declare more of them, which the loop then reaches. */
export async function loadEverything(): Promise<void> {
  for (const load of unloaded) await load();
}
