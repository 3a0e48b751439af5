import { signal } from "@preact/signals";
import { type VNode } from "preact";
import {
  type Advance,
  advancesOf,
  lastCost,
  whyNoHigher,
} from "../../../../rules/aq/character/advancement.ts";
import { ADVANCES, type AdvanceKind } from "../../../../rules/aq/character/character.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { parseWholeNumber } from "../../../../rules/parse.ts";
import { figure } from "../../../../rules/words.ts";
import { bound, Segments, Select } from "../../../kit/forms/choices.tsx";
import { FormDialog } from "../../../kit/forms/Form.tsx";
import { Field, useFields } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { type AqProps, characterOf } from "../session.ts";

const KIND_NAMES: Record<AdvanceKind, string> = {
  skill: "Skill",
  specialisation: "Weapon",
  group: "Spell group",
  stat: "Stat",
};

export function AdvanceDialog({ session }: AqProps): VNode {
  const character = characterOf(session);
  const advances = advancesOf(character);
  const kinds = ADVANCES.filter((each) => advances.some(({ kind }) => kind === each));
  const { kind, name, cost } = useFields(() => {
    const kind = signal(kinds.find((each) => each === character.costs?.[0]?.kind) ?? kinds[0] ?? "stat");
    const offered = (): string => String(lastCost(character, kind.value) ?? "");
    return {
      kind,
      name: signal(""),
      cost: new Field(offered, 0, (text) => parseWholeNumber(text, AQ_LIMITS.wealth), AQ_LIMITS.wealth),
    };
  });
  const offered = advances.filter((each) => each.kind === kind.value);
  const chosen = (offered.find((each) => each.name === name.value) ?? offered[0]) as Advance;
  const refusal = whyNoHigher(character, chosen);

  return (
    <FormDialog
      title={`Advance, with ${figure(character.experience)} experience`}
      topic="Between adventures"
      action="Spend it"
      blocked={refusal !== undefined}
      caption={refusal?.message ?? `${chosen.name} ${chosen.rank} → ${chosen.rank + 1}`}
      onSubmit={() =>
        session.play({ type: "advance", kind: chosen.kind, name: chosen.name, cost: cost.value })
      }
    >
      <Segments label="What to raise" choice={kind} options={kinds.map((each) => [each, KIND_NAMES[each]])} />
      <Select
        label="Raise"
        choice={bound(chosen.name, (next) => (name.value = next))}
        options={offered.map(({ name, rank }) => [name, `${name} ${rank}`])}
      />
      <Input
        label="Cost in experience"
        field={cost}
        hint="No costs are printed, so ask the GM. To learn a new skill, add it at rank 0 first."
        beside
      />
    </FormDialog>
  );
}
