import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { defenceValue, type Group } from "../../../rules/aq/character.ts";
import type { CreatureAttack } from "../../../rules/aq/creature.ts";
import { incomingChance } from "../../../rules/aq/incoming.ts";
import type { AqMove } from "../../../rules/aq/moves.ts";
import { findFoe, foesIn, whyFoeCannotAttack } from "../../../rules/aq/opponents.ts";
import { AQ_LIMITS, STYLE_TERMS, type Style, WEAPON_STYLES } from "../../../rules/aq/terms.ts";
import { percent } from "../../../rules/words.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog, useFinish } from "../../controls/Dialog.tsx";
import { Select } from "../../forms/choices.tsx";
import { Form } from "../../forms/Form.tsx";
import { diceField, modifierField, numberField, useFields } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { OutsideSwitch } from "../DeliveryFields.tsx";
import { styleOptions } from "../options.ts";
import type { AqProps } from "../session.ts";

const THEIR_GRAPPLE: CreatureAttack = { name: "Grapple", style: "grapple", damage: "0" };

/** Those who can attack, or else the first of them, so that the rules can say why it cannot. */
function attackersFrom(group: Group | undefined): (number | null)[] {
  if (!group) return [null];
  const able = foesIn(group).filter((foe) => !whyFoeCannotAttack(foe));
  return able.length > 0 ? able.map(({ opponent }) => opponent.id) : [group.members[0].id];
}

/** Without a group, the attacker is someone whom the sheet does not track. */
export function IncomingDialog({ session, group }: AqProps & { group?: Group }): VNode {
  const finish = useFinish();
  const { state } = session.sheet.value;
  const able = attackersFrom(group).map((id) => findFoe(state, id)?.opponent.id ?? null);
  const { known, style, damage, count, modifier, outside, total } = useFields(() => ({
    known: signal(group?.creature.attacks[0]),
    style: signal<Style>("hand"),
    damage: diceField(),
    count: numberField(able.length, AQ_LIMITS.attacks),
    modifier: modifierField(),
    outside: signal(false),
    total: numberField(null, AQ_LIMITS.amount),
  }));
  const attack = known.value ?? { name: "Their attack", style: style.value, damage: damage.value };
  const attackers = Array.from({ length: count.value }, (_, place) => able[place % able.length] ?? null);
  const move = { attackers, attack, modifier: modifier.value, outside: outside.value };
  const source = able[0] ?? null;
  const settle = (move: AqMove): Promise<void> => finish(session.play(move));
  const takeTotal = (): Promise<void> =>
    settle({
      type: "takeHit",
      amount: total.value,
      attack,
      delivery: { style: attack.style, su: null, source, outside: outside.value },
    });
  const options = [...(group?.creature.attacks ?? []), THEIR_GRAPPLE].map(
    (each) => [each, each === THEIR_GRAPPLE ? each.name : `${each.name}, ${each.damage}`] as const,
  );
  return (
    <Dialog title={`${group?.creature.name ?? "Someone"} attacks you`} topic="Attacks">
      <Form onSubmit={() => settle({ type: "incomingAttack", ...move })}>
        <Select
          label="With"
          choice={known}
          options={[...options, [undefined, group ? "Something else" : "A weapon"]]}
        />
        {!known.value && (
          <div class="columns">
            <Select label="Style" choice={style} options={styleOptions(WEAPON_STYLES)} />
            <Input label="Their damage" field={damage} placeholder="1d6" />
          </div>
        )}
        <Input label="Attacks" field={count} stepped beside />
        <Input label={group ? "GM’s modifier" : "Their modifier"} field={modifier} beside />
        <OutsideSwitch character={state} choice={outside} />
        <Button
          kind="primary"
          caption={`${percent(incomingChance(state, move))} to hit your ${STYLE_TERMS[attack.style].defence} ${defenceValue(state, attack.style)}`}
        >
          Roll their attack
        </Button>
      </Form>
      {attack.style === "grapple" ? (
        <Button onClick={() => settle({ type: "beHeld", by: source })}>The GM says I am held</Button>
      ) : (
        <Form onSubmit={takeTotal}>
          <Input label="Or the total damage that the GM rolled" field={total}>
            <Button>Take it</Button>
          </Input>
        </Form>
      )}
    </Dialog>
  );
}
