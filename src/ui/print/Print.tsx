import "./print.css";
import type { VNode } from "preact";
import type { GameId } from "../../storage/sheet.ts";
import type { AqSession } from "../aq/session.ts";
import { Button } from "../controls/Button.tsx";
import type { QuestSession } from "../quest/session.ts";
import { OpenSheet } from "../sheet/OpenSheet.tsx";
import { Screen } from "../shell/Screen.tsx";
import { AqPaper } from "./AqPaper.tsx";
import { QuestPaper } from "./QuestPaper.tsx";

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
  if (!id) return <Preview>{game === "quest" ? <QuestPaper /> : <AqPaper />}</Preview>;
  return game === "quest" ? (
    <OpenSheet<QuestSession> game={game} id={id}>
      {({ sheet }) => (
        <Preview>
          <QuestPaper sheet={sheet.value} />
        </Preview>
      )}
    </OpenSheet>
  ) : (
    <OpenSheet<AqSession> game={game} id={id}>
      {({ sheet }) => (
        <Preview>
          <AqPaper sheet={sheet.value} />
        </Preview>
      )}
    </OpenSheet>
  );
}
