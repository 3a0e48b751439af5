import "./print.css";
import type { ComponentType, VNode } from "preact";
import type { AnySession } from "../../state/session.ts";
import type { GameId } from "../../storage/games.ts";
import type { Sheet } from "../../storage/sheet.ts";
import { Button } from "../controls/Button.tsx";
import { GAME_SCREENS } from "../games.ts";
import { OpenSheet } from "../sheet/OpenSheet.tsx";
import { Screen } from "../shell/Screen.tsx";

function Preview({ children }: { children: VNode }): VNode {
  const footer = (
    <Button kind="primary" onClick={() => print()}>
      Print this page
    </Button>
  );
  return (
    <Screen title="Print" footer={footer}>
      <div class="paper-frame">
        <article class="paper">{children}</article>
      </div>
    </Screen>
  );
}

/** Without an id, a blank sheet. */
export function Print({ game, id }: { game: GameId; id: string | undefined }): VNode {
  const Paper = GAME_SCREENS[game].Paper as ComponentType<{ sheet?: Sheet }>;
  if (!id)
    return (
      <Preview>
        <Paper />
      </Preview>
    );
  return (
    <OpenSheet<AnySession> game={game} id={id}>
      {({ sheet }) => (
        <Preview>
          <Paper sheet={sheet.value} />
        </Preview>
      )}
    </OpenSheet>
  );
}
