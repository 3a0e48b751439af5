import { type VNode } from "preact";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { parseSkillLines, type Skill } from "../../../../rules/aq/core/skill.ts";
import { STATS } from "../../../../rules/aq/core/stats.ts";
import { STYLES } from "../../../../rules/aq/core/styles.ts";
import { type CardFigures } from "../../../../rules/gm/party.ts";
import { type Card } from "../../../../rules/gm/table.ts";
import { recordOf } from "../../../../rules/records.ts";
import { sameName } from "../../../../rules/words.ts";
import { More } from "../../../kit/controls/More.tsx";
import { useDraft } from "../../../kit/forms/draft.ts";
import { Editor } from "../../../kit/forms/Editor.tsx";
import {
  Field,
  modifierField,
  numberField,
  optionalNumberField,
  orBlank,
  textField,
} from "../../../kit/forms/field.ts";
import { cappedField } from "../../../kit/forms/figures.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { StyleFields } from "../../aq/combat/StyleFields.tsx";
import { type TableProps } from "../session.ts";

const skillLine = ({ name, rank, stat }: Skill): string => `${name} ${rank} ${stat}`;

/** A name and DP are enough. */
export function CardEditor({ session, card }: TableProps & { card?: Card }): VNode {
  const draft = useDraft(`card ${session.head.id} ${JSON.stringify(card)}`, () => {
    const max = numberField(card?.dp.max ?? null, AQ_LIMITS.maximumDp);
    const left = (): number => (card ? Math.min(card.dp.current, max.value) : max.value);
    return {
      name: textField(card?.name),
      max,
      current: cappedField(left, AQ_LIMITS.points, max, "the maximum"),
      modifiers: recordOf(STYLES, (style) => modifierField(card?.modifiers[style])),
      defences: recordOf(STYLES, (style) =>
        optionalNumberField(card?.defences[style] ?? null, AQ_LIMITS.defence),
      ),
      stats: recordOf(STATS, (stat) =>
        optionalNumberField(card?.stats[stat]?.current ?? null, AQ_LIMITS.stat),
      ),
      skills: new Field(
        card?.skills.map(skillLine).join("\n") ?? "",
        null,
        orBlank((text) => parseSkillLines(text, "AGI")),
      ),
    };
  });
  const { name, max, current, modifiers, defences, stats, skills } = draft.fields;
  const figures = (): CardFigures => ({
    name: name.value,
    dp: { current: current.value, max: max.value },
    modifiers: recordOf(STYLES, (style) => modifiers[style].value),
    defences: recordOf(STYLES, (style) => defences[style].value),
    stats: recordOf(STATS, (stat) => stats[stat].value ?? undefined),
    // A line has no room for a skill's extra dice or cost, so those stay as they were.
    skills: (skills.value ?? []).map(({ name, rank, stat, ...rest }) => ({
      ...rest,
      ...card?.skills.find((each) => sameName(each.name, name)),
      name,
      rank,
      stat,
    })),
  });

  return (
    <Editor
      draft={draft}
      title={card?.name ?? "A character"}
      action="Save card"
      onSubmit={() => session.play({ type: "writeCard", who: card?.id, figures: figures() })}
    >
      <div class="columns">
        <Input label="Name" field={name} focused={!card} />
        <Input label="Maximum DP" field={max} />
        {card && <Input label="Current DP" field={current} />}
      </div>
      <More title="Defences and modifiers">
        <StyleFields modifiers={modifiers} defences={defences} />
      </More>
      <More title="Stats and skills">
        <div class="columns stat-fields">
          {STATS.map((stat) => (
            <Input key={stat} label={stat} field={stats[stat]} placeholder="?" />
          ))}
        </div>
        <Input label="Skills, one to a line" field={skills} placeholder="Tracking 7 PER" lines={3} />
      </More>
    </Editor>
  );
}
