import { holdToTheLaws, isOfQuestSheets } from "./screen-laws.tsx";
import { FULL_PACKS, SHEETS } from "./sheets.ts";

holdToTheLaws({
  sheets: SHEETS.filter(([, game]) => game === "quest"),
  packs: FULL_PACKS,
  isOwn: isOfQuestSheets,
});
