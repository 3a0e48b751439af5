import { type GameScreens } from "../game-screens.ts";
import { lazy, lazyDialog } from "../shell/lazy.tsx";
import { USUAL_EMBLEM } from "./emblem.ts";

import "./colours.css";

const openRuleSets = lazyDialog(() => import("./rule-sets/RuleSets.tsx"));

export const questScreens: GameScreens<"quest"> = {
  noun: "Quest Sheet",
  purpose: "For a gamebook",
  emblem: USUAL_EMBLEM,
  blank: "Blank Quest Sheet",
  New: lazy(() => import("./NewQuest.tsx")),
  Play: lazy(() => import("./Play.tsx")),
  Paper: lazy(() => import("./QuestPaper.tsx")),
  Options: lazy(() => import("./Options.tsx")),
  settings: [{ name: "Rule sets", open: () => openRuleSets({}) }],
};
