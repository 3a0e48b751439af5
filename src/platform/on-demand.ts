const loaders = new Set<() => Promise<unknown>>();

/** Gives a function that fetches something when it is first wanted, and again after a failure. */
export function onDemand<T>(fetchIt: () => Promise<T>): () => Promise<T> {
  let fetching: Promise<T> | undefined;
  function load(): Promise<T> {
    fetching ??= fetchIt().catch((error) => {
      fetching = undefined;
      throw error;
    });
    return fetching;
  }
  loaders.add(load);
  return load;
}

/** What is loaded can declare more, which the loop then reaches. Whoever wants one that fails meets the failure then. */
export async function loadEverything(): Promise<void> {
  for (const load of loaders) await load().catch(() => {});
}
