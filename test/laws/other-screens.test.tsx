import { holdToTheLaws, isOfQuestSheets } from "./screen-laws.tsx";
import { SHEETS } from "./sheets.ts";

holdToTheLaws({
  sheets: SHEETS.filter(([, game]) => game !== "quest"),
  paths: ["/", "/settings", "/new/quest", "/new/aq", "/new/gm"],
  isOwn: (file) => !isOfQuestSheets(file),
});
