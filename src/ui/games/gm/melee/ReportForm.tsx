import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { type Arm, armsOf, GRAPPLE } from "../../../../rules/aq/combat/attack/arm.ts";
import { type Attack, attackChance, planAttack } from "../../../../rules/aq/combat/attack/attack-plan.ts";
import { isUp } from "../../../../rules/aq/combat/model/combatant.ts";
import { whyNoFight } from "../../../../rules/aq/combat/model/hindrances.ts";
import { holdOn, opponentsIn } from "../../../../rules/aq/combat/model/scene.ts";
import { type Who } from "../../../../rules/aq/core/effect.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { STYLE_TERMS, WEAPON_STYLES } from "../../../../rules/aq/core/styles.ts";
import { NATURAL_HIT, NATURAL_MISS } from "../../../../rules/aq/core/to-hit.ts";
import { type Report, reportHits } from "../../../../rules/gm/melee.ts";
import { type TableMove } from "../../../../rules/gm/moves.ts";
import { type Card } from "../../../../rules/gm/table.ts";
import { parseWholeNumber } from "../../../../rules/parse.ts";
import { percent } from "../../../../rules/words.ts";
import { Button } from "../../../kit/controls/Button.tsx";
import { bound, Segments, Select, Switch } from "../../../kit/forms/choices.tsx";
import { Form } from "../../../kit/forms/Form.tsx";
import { Field, optionalNumberField, useFields } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { Holding } from "../../aq/combat/melee/Grapple.tsx";
import { opponentOption } from "../../aq/combat/options.ts";
import { type TableProps } from "../session.ts";

const TOTALS = { min: -99, max: 999 };

interface Props extends TableProps {
  card: Card;
  done(): unknown;
}

/** What a player says that they rolled, or else a roll for them. */
function AttackReport({ session: { state, play }, card, done }: Props): VNode {
  const arms = armsOf(card);
  const fields = useFields(() => ({
    target: signal<Who>(null),
    // A typed card has no weapons, so each style stands in for one.
    arm: signal(arms.find(({ name }) => name === card.readied)?.name),
    total: new Field("", 0, (text) => parseWholeNumber(text, TOTALS)),
    damage: optionalNumberField(null, AQ_LIMITS.points),
    natural: signal<Report["natural"]>(undefined),
    limb: signal(false),
  }));
  const { total, damage, natural, limb } = fields;
  const standing = opponentsIn(state).filter(isUp);
  const target = standing.find(({ id }) => id === fields.target.value) ?? standing[0];
  const choices: Arm[] = [
    ...arms.filter(({ damage }) => damage),
    ...WEAPON_STYLES.map((style) => ({ name: STYLE_TERMS[style].name, style, damage: null })),
    GRAPPLE,
  ];
  const arm = choices.find(({ name }) => name === fields.arm.value) ?? (choices[0] as Arm);
  if (!target) return <p class="hint">There is nobody left to attack.</p>;
  const attack: Attack = { attackers: [card.id], arm, target: target.id, limb: limb.value };
  const chance = attackChance([planAttack(state, attack)]);
  const isGrapple = arm.style === "grapple";
  const isHit =
    natural.value || total.named !== undefined
      ? reportHits(target, arm.style, total.value, natural.value)
      : undefined;
  const settle = async (move: TableMove): Promise<unknown> => (await play(move)) && done();
  const report = (): void => {
    if (isHit !== false && !isGrapple && damage.value === null) damage.error.value = "Enter the damage.";
    else
      void settle({
        type: "reportAttack",
        by: card.id,
        target: target.id,
        style: arm.style,
        total: total.value,
        damage: damage.value,
        natural: natural.value,
        limb: limb.value,
      });
  };

  return (
    <Form onSubmit={report}>
      <div class="columns">
        <Select
          label="Target"
          choice={bound<Who>(target.id, (id) => (fields.target.value = id))}
          options={standing.map(opponentOption)}
        />
        <Select
          label="With"
          choice={bound(arm.name, (name) => (fields.arm.value = name))}
          options={choices.map(({ name }) => [name, name])}
        />
        {!natural.value && <Input label="To hit" field={total} keys="numeric" />}
        {!isGrapple && natural.value !== NATURAL_MISS && (
          <Input label={natural.value ? "Damage, doubled" : "Damage"} field={damage} />
        )}
      </div>
      <Segments
        label="The die"
        choice={natural}
        options={[
          [undefined, "Ordinary"],
          [NATURAL_MISS, "Natural 1"],
          [NATURAL_HIT, "Natural 20"],
        ]}
      />
      {target.limb && !isGrapple && <Switch label={`At a ${target.limb.name}`} choice={limb} />}
      <div class="row spread">
        <Button kind="primary" caption={isHit === undefined ? undefined : isHit ? "Yes" : "No"}>
          Does it hit?
        </Button>
        {(arm.damage || isGrapple) && (
          <Button
            caption={chance === undefined ? undefined : percent(chance)}
            onClick={() => settle({ type: "attack", ...attack })}
          >
            Roll for them
          </Button>
        )}
      </div>
    </Form>
  );
}

export function ReportForm(props: Props): VNode {
  const { session, card } = props;
  const hold = holdOn(session.state, card.id);
  if (hold && isUp(card)) return <Holding session={session} hold={hold} />;
  const refusal = whyNoFight(session.state, card);
  return refusal ? <p class="hint">{refusal.message}</p> : <AttackReport {...props} />;
}
