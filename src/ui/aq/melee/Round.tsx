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
import type { Melee, Side } from "../../../rules/aq/combat/scene.ts";
import { figure, percent } from "../../../rules/words.ts";
import { watched } from "../../../state/watched.ts";
import { Button } from "../../controls/Button.tsx";
import { Card } from "../../controls/Card.tsx";
import { Form } from "../../forms/Form.tsx";
import { modifierField, useFields } from "../../forms/field.ts";
import { ModifierInput } from "../RollTerms.tsx";
import type { AqProps } from "../session.ts";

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
  const modifier = useFields(modifierField);
  const caption = initiative
    ? `${figure(initiative.players)} to ${initiative.opponents}: ${firstToAct(initiative)} first`
    : `${percent(initiativeChance(modifier.value))} to go first`;
  return (
    <Form
      class="row prompt-line"
      onSubmit={() => session.play({ type: "rollInitiative", modifier: modifier.value })}
    >
      <Button caption={caption}>Roll initiative</Button>
      <ModifierInput field={modifier} />
    </Form>
  );
}

export function Round({ session }: AqProps): VNode {
  const melee = useMemo(() => watched(() => session.state.melee ?? newMelee(null)), [session]);
  const seconds = secondsElapsed(melee);
  const elapsed = (
    <span class="hint">{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} elapsed`}</span>
  );
  return (
    <Card title={roundName(melee)} topic="Melee" tools={elapsed}>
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
    </Card>
  );
}
