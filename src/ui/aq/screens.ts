import { type GameScreens } from "../game-screens.ts";
import { lazy } from "../shell/lazy.tsx";

import "./colours.css";

export const aqScreens: GameScreens<"aq"> = {
  noun: "AQ character",
  purpose: "For Adventure Quest",
  emblem: "helm",
  blank: "Blank AQ sheet",
  New: lazy(() => import("./creation/NewCharacter.tsx")),
  Play: lazy(() => import("./Play.tsx")),
  Paper: lazy(() => import("./AqPaper.tsx")),
  Options: lazy(() => import("./Options.tsx")),
};
