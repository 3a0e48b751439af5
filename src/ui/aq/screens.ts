import type { GameScreens } from "../game-screens.ts";
import { lazy } from "../shell/lazy.tsx";

import "./colours.css";

export const aqScreens: GameScreens<"aq"> = {
  noun: "AQ character",
  purpose: "For Adventure Quest",
  emblem: "helm",
  blank: "Blank AQ sheet",
  New: lazy(() => import("./creation/NewCharacter.tsx").then((m) => m.NewCharacter)),
  Play: lazy(() => import("./Play.tsx").then((m) => m.Play)),
  Paper: lazy(() => import("./AqPaper.tsx").then((m) => m.AqPaper)),
  Options: lazy(() => import("./Options.tsx").then((m) => m.Options)),
};
