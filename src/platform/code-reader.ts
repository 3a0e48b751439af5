import { type ReadRequest } from "./code-reader-worker.ts";
import { onDemand } from "./on-demand.ts";

/** It decodes in a worker, so that the screen never waits. The worker is kept, as an update takes its file away. */
export const startCodeReader = onDemand(
  () =>
    new Promise<Worker>((resolve, reject) => {
      const worker = new Worker(new URL("./code-reader-worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = () => resolve(worker);
      worker.onerror = reject;
    }),
);

/** The text of a QR code in it, if there is one. */
export async function readCode(source: HTMLVideoElement | Blob): Promise<string | undefined> {
  const worker = await startCodeReader();
  const request: ReadRequest = { picture: await createImageBitmap(source), isOnly: source instanceof Blob };
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [request.picture, port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
