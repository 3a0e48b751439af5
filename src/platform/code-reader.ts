import { type ReadRequest } from "./code-reader-worker.ts";

export interface CodeReader {
  /** The text of a QR code in it, if there is one. */
  read(source: HTMLVideoElement | Blob): Promise<string | undefined>;
  close(): void;
}

/** It decodes in a worker, so that the screen never waits. */
export function openCodeReader(onBroken: () => void): CodeReader {
  const worker = new Worker(new URL("./code-reader-worker.ts", import.meta.url), { type: "module" });
  worker.onerror = onBroken;
  return {
    async read(source) {
      const request: ReadRequest = {
        picture: await createImageBitmap(source),
        isOnly: source instanceof Blob,
      };
      const { port1, port2 } = new MessageChannel();
      worker.postMessage(request, [request.picture, port2]);
      return new Promise((resolve) => {
        port1.onmessage = ({ data }) => resolve(data);
      });
    },
    close: () => worker.terminate(),
  };
}
