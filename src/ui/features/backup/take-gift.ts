import { notice } from "../../../state/notice.ts";
import { openSheet } from "../../../state/open-sheet.ts";
import { FAULTS, faultOf } from "../../../storage/database.ts";
import { type GiftRules } from "../../../storage/game.ts";
import { loadGame } from "../../../storage/games.ts";
import { type Head } from "../../../storage/sheet.ts";
import { type Gift, shareOf } from "../../../storage/transfer/gift.ts";
/** Plays a sheet's share of a gift on it, and says whether that happened. */
export async function takeGift(gift: Gift, to: Head): Promise<boolean> {
  const { id, what } = shareOf(gift, to);
  // A gift for a game that takes none has been refused already.
  const rules = (await loadGame(gift.game)).gifts as GiftRules;
  const session = await openSheet(to.id).catch((error) => {
    notice.value = `${FAULTS[faultOf(error).kind]} Nothing was changed.`;
  });
  if (!session || !(await session.play(rules.move(id, what)))) return false;
  for (const { id: note, ...changes } of rules.notes(id, what))
    if (!session.notes.peek().some((each) => each.id === note))
      await session.act({ type: "note", id: note, changes });
  return true;
}
