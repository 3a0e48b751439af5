import { lazy } from "./shell/lazy.tsx";

export const SHEET_SCREENS = {
  quest: lazy(async () => (await import("./quest/QuestScreen.tsx")).QuestScreen),
  aq: lazy(async () => (await import("./aq/AqScreen.tsx")).AqScreen),
};
