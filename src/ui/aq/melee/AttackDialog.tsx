import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import {
  type ArmChoice,
  armsOf,
  attackOf,
  OWN_GRAPPLE,
  type OwnAttack,
} from "../../../rules/aq/character/weapons.ts";
import {
  type AttackPlan,
  attackChance,
  IMPROVEMENTS,
  planAttack,
  whyNoAttack,
} from "../../../rules/aq/combat/attack-plan.ts";
import { isUp } from "../../../rules/aq/combat/combatant.ts";
import { defenceOf } from "../../../rules/aq/combat/creature.ts";
import { opponentsIn } from "../../../rules/aq/combat/scene.ts";
import { STRESS_ADDS } from "../../../rules/aq/combat/stress.ts";
import { AQ_LIMITS } from "../../../rules/aq/core/limits.ts";
import { STYLE_TERMS, type Style } from "../../../rules/aq/core/styles.ts";
import { describeAddends } from "../../../rules/aq/core/sums.ts";
import { percent } from "../../../rules/words.ts";
import { More } from "../../controls/Card.tsx";
import { bound, named, Select, Switch } from "../../forms/choices.tsx";
import { FormDialog } from "../../forms/Form.tsx";
import { modifierField, numberField, optionalNumberField, useFields } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { describeOdds, describeResistance } from "../describe.ts";
import { opponentOptions } from "../options.ts";
import { ModifierInput, StressSwitch, termFields, termsFrom } from "../RollTerms.tsx";
import type { AqProps, AqSession } from "../session.ts";
import { characterOf } from "../session.ts";

/** So that the next attack on the same opponent needs nothing typed. */
let last:
  | { session: AqSession; target: number | null; limb: boolean; style: Style; defence: number | null }
  | undefined;

const armKey = ({ kind, name }: ArmChoice): string => `${kind} ${name}`;

function firstTarget(session: AqSession): number | null {
  const ids = opponentsIn(session.state)
    .filter(isUp)
    .map(({ id }) => id);
  return ids.find((id) => last?.session === session && id === last.target) ?? ids[0] ?? null;
}

export function AttackDialog({
  session,
  target: aimed,
  arm: chosen,
}: AqProps & { target?: number; arm?: ArmChoice }): VNode {
  const character = characterOf(session);
  const { key, target, limb, improves, specialDice, count, damageModifier, ...terms } = useFields(() => ({
    ...termFields(),
    key: signal(armKey(chosen ?? { kind: "weapon", name: character.readied ?? "" })),
    target: signal(aimed ?? firstTarget(session)),
    limb: signal(last?.session === session && last.limb && last.target === (aimed ?? firstTarget(session))),
    improves: signal<(typeof IMPROVEMENTS)[number] | undefined>(undefined),
    specialDice: numberField(1, AQ_LIMITS.checkDice),
    count: numberField(1, AQ_LIMITS.attacks),
    damageModifier: modifierField(),
  }));
  const arms = armsOf(character);
  const arm = arms.find((each) => armKey(each) === key.value) ?? arms[0] ?? OWN_GRAPPLE;
  const { style } = arm;
  const defence = useMemo(() => {
    const isSame =
      session.state.melee &&
      last?.session === session &&
      last.target === target.value &&
      last.style === style;
    return optionalNumberField((isSame ? last?.defence : null) ?? null, AQ_LIMITS.defence);
  }, [target.value, style]);

  const move: OwnAttack = {
    arm: { kind: arm.kind, name: arm.name },
    target: target.value,
    limb: limb.value,
    defence: defence.value,
    damageModifier: damageModifier.value,
    count: count.value,
    ...termsFrom(session, style === "hand" && "STR", terms),
    ...(improves.value &&
      arm.specialisation && { special: { dice: specialDice.value, improves: improves.value } }),
  };
  const attack = attackOf(character, move);
  const plan = planAttack(session.state, attack);
  const chance = attackChance([plan]);
  const refusal = whyNoAttack(session.state, attack);
  const part = plan.target.kind === "opponent" && plan.target.limb;
  function roll(): Promise<boolean> {
    last = { session, target: target.value, limb: limb.value, style, defence: defence.value };
    return session.play({ type: "attackWith", ...move });
  }

  return (
    <FormDialog
      title="Attack"
      topic={arm.kind === "grapple" ? "Grappling" : "Attacks"}
      action="Roll attack"
      caption={chance === undefined ? "The GM says if it hits" : `${percent(chance)} to hit`}
      blocked={refusal !== undefined}
      onSubmit={roll}
    >
      <div class="columns">
        <Select
          label="With"
          choice={bound(armKey(arm), (next) => (key.value = next))}
          options={arms.map((each) => [armKey(each), each.name])}
        />
        {opponentsIn(session.state).length > 0 && (
          <Select label="Target" choice={target} options={opponentOptions(session.state)} />
        )}
      </div>
      <p class={refusal ? "warning" : "hint"}>{refusal?.message ?? describeAttack(plan)}</p>
      {character.owed === "stay" && <p class="warning">You still owe a roll to stay conscious.</p>}
      {!arm.resist && (
        <>
          <Input
            label={`Their ${STYLE_TERMS[style].defence}`}
            field={defence}
            placeholder={String(defenceOf(plan.target, style) ?? "Secret")}
            beside
          />
          <ModifierInput field={terms.modifier} />
        </>
      )}
      {part && arm.damage && !arm.resist && (
        <Switch label={`Aim at a ${part.name}`} hint={`${part.dp} damage severs one`} choice={limb} />
      )}
      {style === "hand" && (
        <StressSwitch
          session={session}
          stat="STR"
          choice={terms.stress}
          gives={`+${STRESS_ADDS} to hit and damage this round`}
        />
      )}
      {Boolean(arm.specialisation) && (
        <Select
          label={`Specialisation ${arm.specialisation}`}
          choice={improves}
          options={[[undefined, "Not this time"], ...named(IMPROVEMENTS)]}
        />
      )}
      {plan.special && (
        <Input
          label="Specialisation dice"
          field={specialDice}
          hint={`${describeOdds(plan.special.check)} for +${specialDice.value}`}
          stepped
          beside
        />
      )}
      {arm.damage && (
        <More title={arm.resist ? "Several bolts" : "Several attacks, or extra damage"}>
          <Input label="Attacks" field={count} stepped beside />
          {!arm.resist && <Input label="Damage modifier" field={damageModifier} beside />}
        </More>
      )}
    </FormDialog>
  );
}

function describeAttack({ arm, toHit, toDamage, enchantment }: AttackPlan): string {
  const { doublings, flame } = enchantment;
  if (arm.resist) return `${arm.damage} damage, with no roll to hit. ${describeResistance(arm.resist)}.`;
  const aim = `d20 ${describeAddends(toHit)}`.trim();
  if (!arm.damage) return `${aim} to take hold. You drop whatever is in your hands.`;
  const damage = [
    arm.damage,
    ...doublings.map((name) => `× 2 ${name}`),
    describeAddends(toDamage),
    flame && `+ ${flame.damage} ${flame.name}`,
  ];
  return `${aim} to hit, for ${damage.filter(Boolean).join(" ")}.`;
}
