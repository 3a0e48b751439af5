import { type ComponentChildren, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import {
  canBeSurprise,
  firstToAct,
  initiativeChance,
  newMelee,
  PHASES,
  roundName,
  secondsElapsed,
} from "../../../../../rules/aq/combat/model/melee.ts";
import { type Side } from "../../../../../rules/aq/combat/model/scene.ts";
import { figure, percent } from "../../../../../rules/words.ts";
import { watched } from "../../../../../state/watched.ts";
import { Block, Panel } from "../../../../kit/controls/Block.tsx";
import { Button, IconButton } from "../../../../kit/controls/Button.tsx";
import { FormDialog } from "../../../../kit/forms/Form.tsx";
import { modifierField, useFields } from "../../../../kit/forms/field.ts";
import { openLayer } from "../../../../kit/layers/navigation.ts";
import { type CombatProps } from "../props.ts";
import { ModifierInput } from "../RollTerms.tsx";

function InitiativeDialog({ session }: CombatProps): VNode {
  const modifier = useFields(modifierField);
  return (
    <FormDialog
      title="Initiative"
      topic="Melee"
      action="Roll initiative"
      caption={`${percent(initiativeChance(modifier.value))} to go first`}
      onSubmit={() => session.play({ type: "rollInitiative", modifier: modifier.value })}
    >
      <ModifierInput field={modifier} />
    </FormDialog>
  );
}

type Props = CombatProps & { isTable?: boolean };

function Surprises({ session, isTable }: Props): VNode {
  const start = (surprise: Side) => () => session.play({ type: "startMelee", surprise });
  return (
    <div class="row spread">
      <Button kind="quiet" onClick={start("players")}>
        {isTable ? "The party surprises" : "We surprise them"}
      </Button>
      <Button kind="quiet" onClick={start("opponents")}>
        {isTable ? "The party is surprised" : "They surprise us"}
      </Button>
    </div>
  );
}

export const StartMelee = (props: Props): VNode => (
  <Panel title="Melee" topic="Melee">
    {/* A table has this in its dock. */}
    {!props.isTable && (
      <Button icon="sword" onClick={() => props.session.play({ type: "startMelee" })}>
        Start melee
      </Button>
    )}
    <Surprises {...props} />
  </Panel>
);

export function Initiative({ session }: CombatProps): VNode {
  const { round, surprise, initiative } = session.state.melee ?? newMelee(null);
  if (round === 0) return <p class="hint">The {surprise} have surprise, and act alone.</p>;
  const caption = initiative
    ? `${figure(initiative.players)} to ${initiative.opponents}: ${firstToAct(initiative)} first`
    : `${percent(initiativeChance())} to go first`;
  return (
    <div class="row initiative">
      <Button kind="pill" caption={caption} onClick={() => session.play({ type: "rollInitiative" })}>
        Roll initiative
      </Button>
      <IconButton
        icon="options"
        label="Initiative with a modifier"
        onClick={() => openLayer(<InitiativeDialog session={session} />)}
      />
    </div>
  );
}

export function Round({ session, isTable, children }: Props & { children: ComponentChildren }): VNode {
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
      {isTable && <Initiative session={session} />}
      {canBeSurprise(melee) && <Surprises session={session} isTable={isTable} />}
      {children}
    </Block>
  );
}
