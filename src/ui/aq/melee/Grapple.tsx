import type { VNode } from "preact";
import type { Hold } from "../../../rules/aq/character.ts";
import { escapeDice, planFoeEscape } from "../../../rules/aq/grapple.ts";
import type { Foe } from "../../../rules/aq/opponents.ts";
import { AQ_LIMITS } from "../../../rules/aq/terms.ts";
import { counted } from "../../../rules/words.ts";
import { Button, IconButton } from "../../controls/Button.tsx";
import { Card } from "../../controls/Card.tsx";
import { useFinish } from "../../controls/Dialog.tsx";
import { Form, FormDialog } from "../../forms/Form.tsx";
import { modifierField, numberField, useFields } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { openLayer } from "../../shell/navigation.ts";
import { describeOdds } from "../describe.ts";
import { ModifierInput } from "../RollTerms.tsx";
import type { AqProps } from "../session.ts";

/** `id` is the held opponent; without it, the character is the one held. */
const Holders = ({ session, hold, id }: AqProps & { hold: Hold; id?: number }): VNode => (
  <div class="counter">
    <div class="grow">
      <p>Held by {counted(hold.holders.length, "holder")}</p>
      <p class="hint">{escapeDice(hold)}d6 against STR to break free</p>
    </div>
    <IconButton
      icon="minus"
      label="One holder fewer"
      onClick={() => session.play({ type: "countHolders", id, by: -1 })}
    />
    <IconButton
      icon="plus"
      label="One holder more"
      onClick={() => session.play({ type: "countHolders", id, by: 1 })}
    />
  </div>
);

function Throw({
  title,
  apply,
}: {
  title: string;
  apply: (how: { feet: number; damage: number }) => Promise<boolean>;
}): VNode {
  const { feet, damage } = useFields(() => ({
    feet: numberField(null, AQ_LIMITS.points),
    damage: numberField(null, AQ_LIMITS.points),
  }));
  return (
    <FormDialog
      title={title}
      topic="Grappling"
      action="Throw"
      onSubmit={() => apply({ feet: feet.value, damage: damage.value })}
    >
      <p class="hint">The GM sets both.</p>
      <div class="columns">
        <Input label="Distance in ft" field={feet} />
        <Input label="Damage" field={damage} />
      </div>
    </FormDialog>
  );
}

export const Held = ({ session, hold }: AqProps & { hold: Hold }): VNode => (
  <Card title="You are held" topic="Grappling">
    <Holders session={session} hold={hold} />
    <Button
      onClick={() =>
        openLayer(
          <Throw title="You are thrown" apply={(how) => session.play({ type: "beThrown", ...how })} />,
        )
      }
    >
      I am thrown
    </Button>
  </Card>
);

/** What can be done with an opponent whom the character holds. */
export function Holding({ session, foe, hold }: AqProps & { foe: Foe; hold: Hold }): VNode {
  const finish = useFinish();
  const { id, stats } = foe.opponent;
  const { strength, modifier } = useFields(() => ({
    strength: numberField(stats.STR ?? null, AQ_LIMITS.stat),
    modifier: modifierField(),
  }));
  const outcome = (escapes: boolean) => () => finish(session.play({ type: "foeBreaksFree", id, escapes }));
  const hurl = (): Promise<unknown> =>
    finish().then(() =>
      openLayer(
        <Throw title={`Throw ${foe.name}`} apply={(how) => session.play({ type: "throwFoe", id, ...how })} />,
      ),
    );
  return (
    <Form
      class="stack prompt"
      onSubmit={() =>
        finish(
          session.play({ type: "foeBreaksFree", id, strength: strength.value, modifier: modifier.value }),
        )
      }
    >
      <Holders session={session} hold={hold} id={id} />
      <div class="row prompt-line">
        <Input label="Their STR" field={strength} beside />
        <ModifierInput field={modifier} />
      </div>
      <Button
        caption={
          strength.parsed.ok ? describeOdds(planFoeEscape(foe, strength.value, modifier.value)) : undefined
        }
      >
        Roll their escape
      </Button>
      <div class="columns narrow">
        <Button onClick={outcome(true)}>They escape</Button>
        <Button onClick={outcome(false)}>They fail</Button>
        <Button onClick={hurl}>Throw them</Button>
      </div>
    </Form>
  );
}
