import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { whyNoCast } from "../../../../rules/aq/character/casting.ts";
import { type Character } from "../../../../rules/aq/character/character.ts";
import { type AqMove } from "../../../../rules/aq/character/moves.ts";
import { nextAttack } from "../../../../rules/aq/character/weapons.ts";
import { type GiftPart } from "../../../../rules/aq/combat/gifts.ts";
import { YOU } from "../../../../rules/aq/combat/model/combatant.ts";
import { opponentsIn } from "../../../../rules/aq/combat/model/scene.ts";
import { describeSpan } from "../../../../rules/aq/core/effect.ts";
import { weaponsIn } from "../../../../rules/aq/core/gear.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { type Spell } from "../../../../rules/aq/core/spell.ts";
import { joined } from "../../../../rules/words.ts";
import { newId } from "../../../../storage/sheet.ts";
import { sendGift } from "../../../features/transfer/open.tsx";
import { Button } from "../../../kit/controls/Button.tsx";
import { Select } from "../../../kit/forms/choices.tsx";
import { FormDialog } from "../../../kit/forms/Form.tsx";
import { numberField, useFields } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { describeResistance } from "../combat/describe.ts";
import { opponentOptions } from "../combat/options.ts";
import { type AqProps, characterOf } from "../session.ts";

/** The move that would put what the spell needs into an empty hand. */
function readyingFor(
  { shield, readied, pack }: Character,
  { effect }: Spell,
): { name: string; move: AqMove } | undefined {
  if (effect?.needs === "shield" && !shield)
    return { name: "shield", move: { type: "readyShield", on: true } };
  const weapons = weaponsIn(pack);
  const name = (weapons.find(({ weapon }) => weapon.style === "hand") ?? weapons[0])?.name;
  return effect?.needs === "weapon" && !readied && name
    ? { name, move: { type: "readyWeapon", name } }
    : undefined;
}

export function CastDialog({ session, spell }: AqProps & { spell: Spell }): VNode {
  const character = characterOf(session);
  const { cost, target } = useFields(() => ({
    cost: numberField(spell.cost, AQ_LIMITS.points),
    target: signal(spell.harm && !spell.helps ? nextAttack(session.state, character).target : YOU),
  }));
  const { name, summary, effect, harm } = spell;
  const own = spell.school ? undefined : character.spells.find((each) => each.name === name);
  const lasting = effect ?? harm?.blow.effect;
  const readying = readyingFor(character, spell);
  const refusal = whyNoCast(session.state, character, spell, cost.value);
  return (
    <FormDialog
      title={name}
      topic="Priests of Tost"
      action="Cast"
      caption={`${cost.value} of your ${character.su.current} SU`}
      blocked={refusal !== undefined}
      onSubmit={() => session.play({ type: "cast", spell, cost: cost.value, target: target.value })}
    >
      <p>{summary}</p>
      <p class="hint">
        {joined([
          lasting ? `Lasts ${describeSpan(lasting, session.state.melee !== null)}` : "Instant",
          harm?.resist && describeResistance(harm.resist),
          effect?.needs && `needs your ${effect.needs} in hand`,
        ])}
      </p>
      {(spell.helps || (harm && opponentsIn(session.state).length > 0)) && (
        <Select
          label="Target"
          choice={target}
          options={[...(spell.helps ? [[YOU, "Yourself"] as const] : []), ...opponentOptions(session.state)]}
        />
      )}
      <Input label="Cost in SU" field={cost} stepped beside />
      {refusal && <p class="warning">{refusal.message}</p>}
      {readying && <Button onClick={() => session.play(readying.move)}>Ready your {readying.name}</Button>}
      {own && (
        <Button
          kind="quiet"
          icon="code"
          onClick={() =>
            sendGift(name, {
              game: "aq",
              id: newId(),
              what: { kind: "spell", spell: own } satisfies GiftPart,
            })
          }
        >
          Send to a phone
        </Button>
      )}
    </FormDialog>
  );
}
