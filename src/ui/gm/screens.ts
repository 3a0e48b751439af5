import { type GameScreens } from "../game-screens.ts";
import { lazy } from "../shell/lazy.tsx";
import "./colours.css";

export const gmScreens: GameScreens<"gm"> = {
  noun: "GM's table",
  emblem: "dice",
  New: lazy(() => import("./NewTable.tsx")),
  Play: lazy(() => import("./Play.tsx")),
  Paper: lazy(() => import("./TablePaper.tsx")),
};
