import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { hasMagic, PRIEST_RANKS, type Priesthood } from "../../../rules/aq/character/character.ts";
import { JOINING_STAT, joiningShortfall, RANK_COLOURS } from "../../../rules/aq/content/tost.ts";
import { AQ_LIMITS } from "../../../rules/aq/core/limits.ts";
import { SPELL_GROUPS } from "../../../rules/aq/core/spell.ts";
import { recordOf } from "../../../rules/records.ts";
import { listed } from "../../../rules/words.ts";
import { Button } from "../../controls/Button.tsx";
import { useFinish } from "../../controls/Dialog.tsx";
import { Select } from "../../forms/choices.tsx";
import { FormDialog } from "../../forms/Form.tsx";
import { numberField, useFields } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { openLayer } from "../../shell/navigation.ts";
import { type AqProps, characterOf } from "../session.ts";
import { SpellEditor } from "./SpellEditor.tsx";

export default function PriesthoodDialog({ session }: AqProps): VNode {
  const finish = useFinish();
  const character = characterOf(session);
  const { priest } = character;
  const { rank, groups } = useFields(() => ({
    rank: signal(priest?.rank ?? "Initiate"),
    groups: recordOf(SPELL_GROUPS, (group) => numberField(priest?.groups[group] ?? 1, AQ_LIMITS.groupRank)),
  }));
  const short = priest ? [] : joiningShortfall(character);
  const set = (next: Priesthood | null): Promise<boolean> =>
    session.play({ type: "setPriesthood", priest: next });
  return (
    <FormDialog
      title="Priests of Tost"
      topic="Priests of Tost"
      action={priest ? "Save ranks" : "Join"}
      onSubmit={() =>
        set({ rank: rank.value, groups: recordOf(SPELL_GROUPS, (group) => groups[group].value) })
      }
      onRemove={priest ? () => set(null) : undefined}
    >
      {short.length > 0 && (
        <p class="warning">
          Joining takes {listed(short.map((stat) => `${stat} ${JOINING_STAT}`))}, which you lack. The GM may
          allow it.
        </p>
      )}
      <Select
        label="Rank"
        choice={rank}
        options={PRIEST_RANKS.map((each) => [each, `${each}, in ${RANK_COLOURS[each]}`])}
      />
      {SPELL_GROUPS.map((group) => (
        <Input key={group} label={`${group} rank`} field={groups[group]} stepped beside />
      ))}
      {!hasMagic(character) && (
        <Button
          kind="quiet"
          onClick={() => finish().then(() => openLayer(<SpellEditor session={session} />))}
        >
          Add a spell of your own instead
        </Button>
      )}
    </FormDialog>
  );
}
