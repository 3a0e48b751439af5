import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { notice } from "../../../state/notice.ts";
import { type Head } from "../../../storage/sheet.ts";

/*
 * Routes and the dialogs above them, which share the browser's history. One spare entry stands for all
 * open dialogs, so that Back closes the top one. It stays when they close, since removing it would race
 * with whatever the player does next.
 */

export interface Layer {
  key: number;
  view: VNode;
  onDismiss?: () => void;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const readRoute = (): string[] => location.hash.split("/").slice(1).map(decoded);

export const route = signal(readRoute());
export const layers = signal<readonly Layer[]>([]);

let onSpareEntry = history.state === "layer";
let layerKeys = 0;

export const sheetPath = ({ game, id }: Pick<Head, "game" | "id">, tab = ""): string =>
  `/${game}/${encodeURIComponent(id)}${tab && `/${tab}`}`;

function arrive(): void {
  for (const layer of layers.peek()) dismiss(layer);
  notice.value = undefined;
  route.value = readRoute();
}

/** Goes somewhere in place of here, so that Back skips this screen. */
export function settleOn(path: string, mark?: "onward"): void {
  history.replaceState(mark, "", `#${path}`);
  onSpareEntry = false;
  arrive();
}

export function go(path: string): void {
  if (!onSpareEntry) history.pushState(null, "");
  settleOn(path, "onward");
}

/** The entry before this one is a screen of ours, as it may not be after a link or a bookmark. */
export const cameFromWithin = (): boolean => history.state === "onward";

function takeSpareEntry(): void {
  if (!onSpareEntry) history.pushState("layer", "");
  onSpareEntry = true;
}

export function openLayer(view: VNode, onDismiss?: () => void): Layer {
  const layer = { key: ++layerKeys, view, onDismiss };
  takeSpareEntry();
  notice.value = undefined;
  layers.value = [...layers.peek(), layer];
  return layer;
}

/** Closes what lies over a screen without being a dialog. */
let putAway: (() => void) | undefined;

/** Lets Back close it, once no dialog is open, until the function that this gives is called. */
export function closeOnBack(close: () => void): () => void {
  putAway = close;
  takeSpareEntry();
  return () => {
    if (putAway === close) putAway = undefined;
  };
}

export function closeLayer(layer: Layer): void {
  layers.value = layers.peek().filter((each) => each !== layer);
}

/** The player backs out of a dialog. */
export function dismiss(layer: Layer): void {
  notice.value = undefined;
  closeLayer(layer);
  layer.onDismiss?.();
}

addEventListener("popstate", () => {
  const leftSpareEntry = onSpareEntry;
  const top = layers.peek().at(-1);
  onSpareEntry = history.state === "layer";
  if (readRoute().join() !== route.peek().join()) arrive();
  else if (top) dismiss(top);
  else if (leftSpareEntry && putAway) putAway();
  else if (leftSpareEntry) history.back();
  if (layers.peek().length > 0 || (top && putAway)) takeSpareEntry();
});
