import { shareFile } from "../../platform/share.ts";
import "./print.css";
import { type ComponentType, type VNode } from "preact";
import { useState } from "preact/hooks";
import { canPrint } from "../../platform/printing.ts";
import { notice } from "../../state/notice.ts";
import { type AnySession } from "../../state/session.ts";
import { type GameId } from "../../storage/games.ts";
import { type Sheet } from "../../storage/sheet.ts";
import { Button, IconButton } from "../controls/Button.tsx";
import { GAME_SCREENS } from "../games.ts";
import { OpenSheet } from "../sheet/OpenSheet.tsx";
import { cameFromWithin, settleOn, sheetPath } from "../shell/navigation.ts";
import { Screen } from "../shell/Screen.tsx";
import { paperFile } from "./paper-file.ts";

async function sharePaper(): Promise<void> {
  const paper = document.querySelector(".paper");
  notice.value = undefined;
  if (paper && !(await shareFile(paperFile(paper))))
    notice.value = "It could not be shared. Open Satchel in Safari, import a backup, and print from there.";
}

const PrintButton = (): VNode =>
  canPrint() ? (
    <Button kind="primary" onClick={() => print()}>
      Print this page
    </Button>
  ) : (
    <>
      <p class="hint">Choose Print from the list, or save it to Files and print it from there.</p>
      <Button kind="primary" onClick={sharePaper}>
        Share to print
      </Button>
    </>
  );

/** Back leads to `parent` when the player came straight here, by a link. */
function Preview({ parent, children }: { parent: string; children: VNode }): VNode {
  const [canGoBack] = useState(cameFromWithin);
  const back = (): void => (canGoBack ? history.back() : settleOn(parent));
  return (
    <Screen
      title="Print"
      emblem={<IconButton icon="back" label="Back" onClick={back} />}
      footer={<PrintButton />}
    >
      {children}
    </Screen>
  );
}

/** Without an id, a blank sheet. */
export default function Print({ game, id, part }: { game: GameId; id?: string; part?: string }): VNode {
  const Paper = GAME_SCREENS[game].Paper as ComponentType<{ sheet?: Sheet; part?: string }>;
  if (!id)
    return (
      <Preview parent="/settings">
        <Paper />
      </Preview>
    );
  return (
    <OpenSheet<AnySession> game={game} id={id}>
      {({ sheet }) => (
        <Preview parent={sheetPath({ game, id })}>
          <Paper sheet={sheet.value} part={part} />
        </Preview>
      )}
    </OpenSheet>
  );
}
