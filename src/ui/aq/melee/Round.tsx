import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import {
  firstToAct,
  initiativeChance,
  newMelee,
  PHASES,
  roundName,
  secondsElapsed,
} from "../../../rules/aq/combat/melee.ts";
import { isPoisoned, poisonCheck } from "../../../rules/aq/combat/poisons.ts";
import type { Melee, Side } from "../../../rules/aq/combat/scene.ts";
import { figure, percent } from "../../../rules/words.ts";
import { watched } from "../../../state/watched.ts";
import { Block, Card } from "../../controls/Block.tsx";
import { Button, IconButton } from "../../controls/Button.tsx";
import { lazyDialog } from "../../shell/lazy.tsx";
import { openTime } from "../dialogs.ts";
import type { AqProps } from "../session.ts";
import { characterOf } from "../session.ts";

const openInitiative = lazyDialog(async () => (await import("./InitiativeDialog.tsx")).InitiativeDialog);

export function StartMelee({ session }: AqProps): VNode {
  const start = (surprise: Side | null) => () => session.play({ type: "startMelee", surprise });
  return (
    <Card title="Melee" topic="Melee">
      <Button icon="sword" onClick={start(null)}>
        Start melee
      </Button>
      <div class="row spread">
        <Button kind="quiet" onClick={start("players")}>
          We surprise them
        </Button>
        <Button kind="quiet" onClick={start("opponents")}>
          They surprise us
        </Button>
      </div>
    </Card>
  );
}

function Initiative({ session, melee: { initiative } }: AqProps & { melee: Melee }): VNode {
  const caption = initiative
    ? `${figure(initiative.players)} to ${initiative.opponents}: ${firstToAct(initiative)} first`
    : `${percent(initiativeChance())} to go first`;
  return (
    <div class="row">
      <div class="stack grow">
        <Button caption={caption} onClick={() => session.play({ type: "rollInitiative" })}>
          Roll initiative
        </Button>
      </div>
      <IconButton
        icon="options"
        label="Initiative with a modifier"
        onClick={() => openInitiative({ session })}
      />
    </div>
  );
}

function EndMelee({ session }: AqProps): VNode {
  const character = characterOf(session);
  return (
    <Button
      caption={isPoisoned(character) ? "Poison acts as the last round ends" : undefined}
      onClick={() =>
        poisonCheck(character) ? openTime({ session, endsMelee: true }) : session.play({ type: "endMelee" })
      }
    >
      End melee
    </Button>
  );
}

export function Round({ session }: AqProps): VNode {
  const melee = useMemo(() => watched(() => session.state.melee ?? newMelee(null)), [session]);
  const seconds = secondsElapsed(melee);
  const elapsed = (
    <span class="hint">{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} elapsed`}</span>
  );
  return (
    <Block title={roundName(melee)} topic="Melee" tools={elapsed}>
      <ol class="phases hint" aria-label="Phases of a round">
        {PHASES.map((phase) => (
          <li key={phase}>{phase}</li>
        ))}
      </ol>
      {melee.round === 0 ? (
        <p>The {melee.surprise} have surprise, and act alone.</p>
      ) : (
        <Initiative session={session} melee={melee} />
      )}
      <EndMelee session={session} />
    </Block>
  );
}
