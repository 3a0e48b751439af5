import type { Graph } from "./geometry.ts";
import { placeSections } from "./layout.ts";

addEventListener("message", ({ data }: MessageEvent<Graph>) => postMessage(placeSections(data)));
