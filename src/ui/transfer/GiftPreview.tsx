import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sameName } from "../../rules/words.ts";
import { notice } from "../../state/notice.ts";
import { openSheet } from "../../state/open-sheet.ts";
import { heads, refreshSummaries } from "../../state/summaries.ts";
import { FAULTS, faultOf } from "../../storage/database.ts";
import { loadGame } from "../../storage/games.ts";
import type { Head } from "../../storage/sheet.ts";
import type { Gift } from "../../storage/transfer/gift.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { bound, Select } from "../forms/choices.tsx";
import { GAME_SCREENS } from "../games.ts";
import { go, route, sheetPath } from "../shell/navigation.ts";

/** What a gift is, and which sheet is to take it. */
export function GiftPreview({ gift }: { gift: Gift }): VNode {
  const [words, setWords] = useState("");
  const chosen = useSignal<string | undefined>();
  useEffect(() => {
    void refreshSummaries();
    void loadGame(gift.game).then(async (game) =>
      setWords((await game.loadGifts?.())?.describe(gift.what) ?? ""),
    );
  }, [gift]);
  const sheets = heads.value.filter(({ game, deletedAt }) => game === gift.game && deletedAt === null);
  const meant =
    sheets.find(({ id }) => id === gift.for?.sheet) ??
    sheets.find(({ name }) => sameName(name, gift.for?.name ?? ""));
  const head =
    sheets.find(({ id }) => id === chosen.value) ??
    meant ??
    sheets.find(({ id }) => id === route.value[1]) ??
    sheets[0];

  async function take(to: Head): Promise<void> {
    const session = await openSheet(to.id).catch((error) => {
      notice.value = `${FAULTS[faultOf(error).kind]} Nothing was changed.`;
    });
    const move = { type: "receive", id: gift.id, what: gift.what };
    if (await session?.play(move)) go(sheetPath(to));
  }

  const footer = head && (
    <Button kind="primary" caption="Undo can take it back" onClick={() => take(head)}>
      Import
    </Button>
  );
  return (
    <Dialog title={gift.for ? `For ${gift.for.name}` : "For one of your sheets"} footer={footer}>
      <p class="verdict">{words}</p>
      {head ? (
        <Select
          label="Apply it to"
          choice={bound(head.id, (id) => (chosen.value = id))}
          options={sheets.map(({ id, name }) => [id, name])}
        />
      ) : (
        <p role="alert">It needs an {GAME_SCREENS[gift.game].noun}, and this phone has none yet.</p>
      )}
      {head && gift.for && head !== meant && (
        <p class="warning">It was meant for {gift.for.name}, and not for this sheet.</p>
      )}
    </Dialog>
  );
}
