/* The least that the same stack can do: one counter, shown at once and stored durably. */
import { signal } from "@preact/signals";
import { openDB } from "idb";
import { render } from "preact";

const database = await openDB("baseline", 1, { upgrade: (created) => created.createObjectStore("counter") });
const count = signal((await database.get("counter", "count")) ?? 0);
const status = signal("Saved");

async function increase() {
  count.value += 1;
  status.value = "Saving…";
  const tx = database.transaction("counter", "readwrite", { durability: "strict" });
  await Promise.all([tx.store.put(count.value, "count"), tx.done]);
  status.value = "Saved";
}

render(
  <main>
    <p class="meter">{count}</p>
    <p class="titles">
      <span>{status}</span>
    </p>
    <button type="button" onClick={increase}>
      Increase
    </button>
  </main>,
  document.body,
);
void navigator.serviceWorker.register("./sw.js");
