import { databaseEvents } from "../storage/database.ts";

/** Tells Satchel's other windows what was written: a sheet's id, the shelf, or anything at all. */
export type News = { sheet: string } | "shelf" | "everything";

const channel = new BroadcastChannel("satchel-character-sheets");
const listeners = new Set<(news: News) => void>();

export function hear(news: News): void {
  for (const listener of listeners) listener(news);
}

channel.onmessage = ({ data }: MessageEvent<News>) => hear(data);

// Reading everything again finds out whether it is still there.
databaseEvents.addEventListener("dropped", () => hear("everything"));

export const announce = (news: News): void => channel.postMessage(news);

export function onNews(listener: (news: News) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
