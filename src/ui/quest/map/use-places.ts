import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Graph, Places } from "./geometry.ts";

/** Kept between visits to the map, which then opens at once unless its shape has changed. */
const latest = signal<{ sheet: string; shape: string; places: Places } | undefined>();
const failed = signal(false);

/** Lays the map out in a worker, so that taps are never kept waiting. Meanwhile the last layout stands. */
export function usePlaces(sheet: string, graph: Graph): Places | "failed" | undefined {
  const shape = JSON.stringify(graph);
  useEffect(() => {
    const known = latest.peek();
    if (known?.sheet === sheet && known.shape === shape) return undefined;
    failed.value = false;
    const worker = new Worker(new URL("./layout-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: places }: MessageEvent<Places>) => {
      latest.value = { sheet, shape, places };
      worker.terminate();
    };
    worker.onerror = () => {
      failed.value = true;
    };
    worker.postMessage(graph);
    return () => worker.terminate();
  }, [sheet, shape]);
  if (failed.value) return "failed";
  return latest.value?.sheet === sheet ? latest.value.places : undefined;
}
