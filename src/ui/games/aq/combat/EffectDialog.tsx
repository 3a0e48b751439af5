import { type VNode } from "preact";
import { YOU } from "../../../../rules/aq/combat/model/combatant.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { useDraft } from "../../../kit/forms/draft.ts";
import { Editor } from "../../../kit/forms/Editor.tsx";
import { optionalNumberField, textField } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { ModifierFields, modifierDraft, modifierFrom } from "./ModifierFields.tsx";
import { type CombatProps } from "./props.ts";

export function EffectDialog({ session, who = YOU }: CombatProps & { who?: number }): VNode {
  const draft = useDraft(`effect ${session.head.id} ${who}`, () => ({
    name: textField(),
    rounds: optionalNumberField(null, AQ_LIMITS.rounds),
    change: modifierDraft(),
  }));
  const { name, rounds, change } = draft.fields;
  function start(): Promise<boolean> {
    const trait = modifierFrom(change);
    return session.play({
      type: "startEffect",
      who,
      effect: { name: name.value, own: true, rounds: rounds.value, traits: trait ? [trait] : [] },
    });
  }
  return (
    <Editor
      draft={draft}
      title="Add an effect"
      topic="Effects and time"
      action="Start effect"
      onSubmit={start}
    >
      <div class="columns">
        <Input label="Effect name" field={name} />
        <Input label="Rounds" field={rounds} placeholder="Until ended" />
      </div>
      <ModifierFields {...change} />
    </Editor>
  );
}
