import type { GameScreens } from "../game-screens.ts";
import { lazy } from "../shell/lazy.tsx";
import "./colours.css";

export const gmScreens: GameScreens<"gm"> = {
  noun: "GM's table",
  emblem: "dice",
  New: lazy(() => import("./NewTable.tsx").then((m) => m.NewTable)),
  Play: lazy(() => import("./Play.tsx").then((m) => m.Play)),
  Paper: lazy(() => import("./TablePaper.tsx").then((m) => m.TablePaper)),
};
