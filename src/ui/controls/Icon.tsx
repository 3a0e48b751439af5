import type { VNode } from "preact";

const PATHS = {
  back: "m15 5-7 7 7 7",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  more: "M12 4.5v1m0 6v1m0 6v1",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4",
  dice: "m12 2 9 5v10l-9 5-9-5V7zm0 5 5 9H7zm0-5v5M3 7l4 9-4 1M21 7l-4 9 4 1",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  sheet: "M6 3h9l4 4v14H6zm4 8h5m-5 4h5",
  sword: "m21 3-1 4.5L10 16.5 7.5 14l9-10zM5 11.5l7.5 7.5m-4-3.5L4 20",
  map: "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
  flag: "M6 21V4h13l-3 4 3 4H6",
  log: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  target: "M12 5a7 7 0 1 0 .01 0M12 2v6m0 8v6M2 12h6m8 0h6",
  spark: "m12 3 2 7 7 2-7 2-2 7-2-7-7-2 7-2z",
  star: "m12 3 3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z",
  skull: "M8 20v-3c-6-4-4-14 4-14s10 10 4 14v3zm1-10v2m6-2v2m-3 5v3",
  gem: "M7 4h10l4 6-9 11-9-11zm-4 6h18",
  meal: "M3 12h18c0 5-4 8-9 8s-9-3-9-8m6-4V4m6 4V4",
  edit: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5c.5-3 5-2.5 5 0 0 2-2.5 2-2.5 4m0 3v.1",
} as const;

export type IconName = keyof typeof PATHS;

export const iconPath = (name: IconName): string => PATHS[name];

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
