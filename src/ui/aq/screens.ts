import type { GameScreens } from "../game-screens.ts";
import { lazy } from "../shell/lazy.tsx";

import "./colours.css";

export const aqScreens: GameScreens<"aq"> = {
  noun: "AQ character",
  purpose: "For Adventure Quest",
  emblem: "helm",
  blank: "Blank AQ sheet",
  New: lazy(async () => (await import("./creation/NewCharacter.tsx")).NewCharacter),
  Play: lazy(async () => (await import("./Play.tsx")).Play),
  Paper: lazy(async () => (await import("./AqPaper.tsx")).AqPaper),
  Options: lazy(async () => (await import("./Options.tsx")).Options),
};
