/** Each icon, and its name in Lucide. Only the build reads the values. */
export const ICONS = {
  back: "chevron-left",
  close: "x",

  plus: "plus",
  minus: "minus",
  more: "ellipsis-vertical",
  undo: "undo-2",
  redo: "redo-2",
  erase: "delete",
  dice: "dices",
  settings: "settings",
  options: "sliders-horizontal",
  sheet: "scroll-text",
  sword: "swords",
  map: "map",
  flag: "flag",
  log: "book-open",
  target: "crosshair",
  spark: "sparkles",
  star: "star",
  skull: "skull",
  gem: "gem",
  meal: "utensils",
  share: "share",
  edit: "pencil",
  help: "circle-question-mark",
  next: "skip-forward",
  time: "hourglass",
  danger: "triangle-exclamation-point",
} as const;

export type IconName = keyof typeof ICONS;
