import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { planFoeCheck } from "../../../rules/aq/checks.ts";
import { frenzyChance } from "../../../rules/aq/incoming.ts";
import { describeLimbs, type Foe, findFoe } from "../../../rules/aq/opponents.ts";
import { AQ_LIMITS } from "../../../rules/aq/terms.ts";
import { figure, percent } from "../../../rules/words.ts";
import { Button } from "../../controls/Button.tsx";
import { More } from "../../controls/Card.tsx";
import { Dialog, useFinish } from "../../controls/Dialog.tsx";
import { bound, named, Segments, Select, Switch } from "../../forms/choices.tsx";
import { Form } from "../../forms/Form.tsx";
import { modifierField, numberField, useFields } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { Amounts } from "../../sheet/Amounts.tsx";
import { openLayer } from "../../shell/navigation.ts";
import { CreatureEditor } from "../creatures/CreatureEditor.tsx";
import { CreatureFacts } from "../creatures/CreatureFacts.tsx";
import { describeOdds, joined } from "../describe.ts";
import { openAttack } from "../dialogs.ts";
import { EffectList } from "../Effects.tsx";
import { ModifierInput } from "../RollTerms.tsx";
import type { AqProps } from "../session.ts";
import { Holding } from "./Grapple.tsx";

type FoeProps = AqProps & { foe: Foe };

function SkillRoll({ session, foe }: FoeProps): VNode | null {
  const finish = useFinish();
  const { skills } = foe.creature;
  const { place, dice, modifier } = useFields(() => ({
    place: signal(0),
    dice: numberField(1, AQ_LIMITS.checkDice),
    modifier: modifierField(),
  }));
  const skill = skills[place.value];
  if (!skill) return null;
  const terms = { dice: dice.value, modifier: modifier.value };
  return (
    <More title="Roll one of its skills">
      <Form
        onSubmit={() =>
          finish(session.play({ type: "rollFoeSkill", id: foe.opponent.id, ...skill, ...terms }))
        }
      >
        <Select
          label="Skill"
          choice={place}
          options={skills.map(({ name, rank }, each) => [each, `${name} ${rank}`])}
        />
        <Input label="Dice" field={dice} stepped beside />
        <ModifierInput field={modifier} />
        <Button
          caption={describeOdds(
            planFoeCheck(foe, "skillDice", { name: skill.name, base: skill.rank, ...terms }),
          )}
        >
          Roll skill
        </Button>
      </Form>
    </More>
  );
}

function Frenzy({ session, foe }: FoeProps): VNode {
  const finish = useFinish();
  const { bites, modifier } = useFields(() => ({
    bites: numberField(1, AQ_LIMITS.attacks),
    modifier: modifierField(),
  }));
  return (
    <More title="Frenzy: they bite each other">
      <Form
        onSubmit={() =>
          finish(
            session.play({
              type: "frenzy",
              id: foe.opponent.id,
              bites: bites.value,
              modifier: modifier.value,
            }),
          )
        }
      >
        <Input label="Bites" field={bites} stepped beside />
        <ModifierInput field={modifier} />
        <Button caption={`${percent(frenzyChance(foe, modifier.value))} to hit`}>Roll the frenzy</Button>
      </Form>
    </More>
  );
}

function Corrections({ session: { play }, foe: { opponent, creature } }: FoeProps): VNode {
  const finish = useFinish();
  const { id } = opponent;
  const edit = (): unknown =>
    openLayer(
      <CreatureEditor
        from={creature}
        action="Save"
        save={(creature) => play({ type: "correctGroup", id, creature })}
      />,
    );
  return (
    <More title="Flee, correct or remove">
      <Segments
        label="Its state"
        choice={bound(opponent.out, (out) => play({ type: "markOpponent", id, out }))}
        options={[[null, "Fighting"], ...named(["fled", "unconscious", "dead"])]}
      />
      <div class="row spread">
        <Button onClick={edit}>Correct its figures</Button>
        <Button kind="danger" onClick={() => finish(play({ type: "removeGroup", id }))}>
          Remove {creature.name}
        </Button>
      </div>
    </More>
  );
}

export function OpponentDialog({ session, id }: AqProps & { id: number }): VNode {
  const finish = useFinish();
  const atLimb = useSignal(false);
  const foe = findFoe(session.sheet.value.state, id);
  if (!foe) return <Dialog title="Opponent">It has left the melee.</Dialog>;
  const { name, opponent, creature } = foe;
  const losses = joined([
    describeLimbs(foe),
    ...Object.entries(opponent.drained).map(([stat, points]) => `${stat} −${points}`),
    opponent.suLost > 0 && `SU −${opponent.suLost}`,
  ]);
  return (
    <Dialog title={`${name}: ${figure(opponent.dp)} of ${creature.dp} DP`} topic="Creatures and poisons">
      {losses && <p class="hint">{losses}</p>}
      {opponent.effects.length > 0 && <EffectList session={session} effects={opponent.effects} on={id} />}
      {opponent.held && <Holding session={session} foe={foe} hold={opponent.held} />}
      <Button icon="sword" onClick={() => finish().then(() => openAttack({ session, target: id }))}>
        Attack this one
      </Button>
      <Amounts
        max={AQ_LIMITS.amount.max}
        verbs={["Damage", "Heal"]}
        apply={(by) => session.play({ type: "adjustOpponent", id, by, limb: atLimb.value })}
      >
        {creature.limb && <Switch label={`To a ${creature.limb.name}`} choice={atLimb} />}
      </Amounts>
      <div>
        {creature.frenzies && <Frenzy session={session} foe={foe} />}
        <SkillRoll session={session} foe={foe} />
        <More title="About it">
          <CreatureFacts creature={creature} />
        </More>
        <Corrections session={session} foe={foe} />
      </div>
    </Dialog>
  );
}
