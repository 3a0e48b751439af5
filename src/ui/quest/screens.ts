import type { GameScreens } from "../game-screens.ts";
import { lazy, lazyDialog } from "../shell/lazy.tsx";
import { USUAL_EMBLEM } from "./emblem.ts";

import "./colours.css";

const openRuleSets = lazyDialog(async () => (await import("./rule-sets/RuleSets.tsx")).RuleSets);

export const questScreens: GameScreens<"quest"> = {
  noun: "Quest Sheet",
  purpose: "For a gamebook",
  emblem: USUAL_EMBLEM,
  blank: "Blank Quest Sheet",
  New: lazy(async () => (await import("./NewQuest.tsx")).NewQuest),
  Play: lazy(async () => (await import("./Play.tsx")).Play),
  Paper: lazy(async () => (await import("./QuestPaper.tsx")).QuestPaper),
  Options: lazy(async () => (await import("./Options.tsx")).Options),
  settings: [{ name: "Rule sets", open: () => openRuleSets({}) }],
};
