import type { GameScreens } from "../game-screens.ts";
import { lazy, lazyDialog } from "../shell/lazy.tsx";
import { USUAL_EMBLEM } from "./emblem.ts";

import "./colours.css";

const openRuleSets = lazyDialog(() => import("./rule-sets/RuleSets.tsx").then((m) => m.RuleSets));

export const questScreens: GameScreens<"quest"> = {
  noun: "Quest Sheet",
  purpose: "For a gamebook",
  emblem: USUAL_EMBLEM,
  blank: "Blank Quest Sheet",
  New: lazy(() => import("./NewQuest.tsx").then((m) => m.NewQuest)),
  Play: lazy(() => import("./Play.tsx").then((m) => m.Play)),
  Paper: lazy(() => import("./QuestPaper.tsx").then((m) => m.QuestPaper)),
  Options: lazy(() => import("./Options.tsx").then((m) => m.Options)),
  settings: [{ name: "Rule sets", open: () => openRuleSets({}) }],
};
