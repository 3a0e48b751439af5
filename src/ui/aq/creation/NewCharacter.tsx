import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { type Character, PLACEHOLDERS } from "../../../rules/aq/character/character.ts";
import { newCharacter, newSheetFor, PLACEHOLDER } from "../../../rules/aq/character/creation.ts";
import { EXAMPLES } from "../../../rules/aq/content/examples.ts";
import { AQ_LIMITS } from "../../../rules/aq/core/limits.ts";
import { STATS } from "../../../rules/aq/core/stats.ts";
import { recordOf } from "../../../rules/records.ts";
import { listed } from "../../../rules/words.ts";
import type { NewSheet } from "../../../state/sheets.ts";
import { Card, ListRow } from "../../controls/Card.tsx";
import { Switch } from "../../forms/choices.tsx";
import { useDraft } from "../../forms/draft.ts";
import { numberField, textField } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { Creation, useStart } from "../../sheet/Creation.tsx";
import { CardFields, cardDraft, cardFrom } from "./CardFields.tsx";
import { StatRolls, statDraft } from "./StatRolls.tsx";
import "../aq.css";

function Examples({ start }: { start: (sheet: NewSheet) => unknown }): VNode {
  const opening = { text: "An example, with made-up figures, for trying things out.", rolls: [] };
  return (
    <Card title="Or try an example">
      <ul>
        {EXAMPLES.map(({ name, about, character }) => (
          <ListRow
            key={name}
            name={<b>{name}</b>}
            detail={about}
            onClick={() => start({ game: "aq", name, ...newSheetFor(character), opening })}
          >
            <span class="tag">Example</span>
          </ListRow>
        ))}
      </ul>
    </Card>
  );
}

export function NewCharacter(): VNode {
  const draft = useDraft("new AQ character", () => {
    const maxDp = numberField(PLACEHOLDER.dp, AQ_LIMITS.maximumDp);
    const maxSu = numberField(PLACEHOLDER.su, AQ_LIMITS.points);
    return {
      name: textField("My character"),
      isCopy: signal(false),
      stats: statDraft(),
      maxDp,
      maxSu,
      card: cardDraft(maxDp, maxSu),
    };
  });

  const { name, isCopy, stats, maxDp, maxSu, card } = draft.fields;
  const start = useStart(draft);

  function begin(): Promise<void> {
    const values = recordOf(STATS, (stat) => stats.fields[stat].value);
    const fresh: Partial<Character> = {
      dp: { current: maxDp.value, max: maxDp.value },
      su: { current: maxSu.value, max: maxSu.value },
      placeholders: PLACEHOLDERS.filter(
        (each) => each === "combat" || { dp: maxDp, su: maxSu }[each].named === undefined,
      ),
    };
    const text = `You begin with ${listed(STATS.map((stat) => `${stat} ${values[stat]}`))}.`;
    const character = newCharacter(values, isCopy.value ? cardFrom(card) : fresh);
    return start({ game: "aq", name: name.value, ...newSheetFor(character), opening: { text, rolls: [] } });
  }

  return (
    <Creation title="New AQ character" draft={draft} onStart={begin}>
      <Card title="The character" topic="The character">
        <Input label="Name" field={name} />
        <div class="columns">
          <Input label="Maximum DP" field={maxDp} />
          <Input label="Maximum SU" field={maxSu} />
        </div>
        <p class="hint">
          These two are placeholders: no formula is printed. Copy them from your card, now or later.
        </p>
      </Card>
      <StatRolls draft={stats} />
      <div class="card stack">
        <Switch label="Copy in a character in play" hint="From a paper card" choice={isCopy} />
        {isCopy.value && <CardFields {...card} />}
      </div>
      <Examples start={start} />
    </Creation>
  );
}
