import { signal, useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { type Skill } from "../../../../rules/aq/core/skill.ts";
import { type Stat } from "../../../../rules/aq/core/stats.ts";
import { Block } from "../../../kit/controls/Block.tsx";
import { Button, IconButton } from "../../../kit/controls/Button.tsx";
import { ListRow } from "../../../kit/controls/ListRow.tsx";
import { Select } from "../../../kit/forms/choices.tsx";
import { numberField, optionalTextField, useFields } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { matches, Search } from "../../../kit/forms/Search.tsx";
import { Dialog } from "../../../kit/layers/Dialog.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { CheckRoller } from "../checks/CheckRoller.tsx";
import { describeSkill } from "../combat/describe.ts";
import { STAT_OPTIONS } from "../combat/options.ts";
import { type AqProps, characterOf } from "../session.ts";
import { NewSkills } from "./NewSkills.tsx";
import { SkillEditor } from "./SkillEditor.tsx";

const SEARCH_FROM = 7;

const SkillCheck = ({ session, skill }: AqProps & { skill: Skill }): VNode => (
  <Dialog title={`${skill.name} ${skill.rank}`} topic="Checks">
    <CheckRoller session={session} check={{ kind: "skill", skill }} />
  </Dialog>
);

function UntrainedCheck({ session }: AqProps): VNode {
  const { name, stat, extraDice } = useFields(() => ({
    name: optionalTextField(),
    stat: signal<Stat>("AGI"),
    extraDice: numberField(0, AQ_LIMITS.extraDice),
  }));
  const skill = {
    name: name.value || "Untrained skill",
    rank: 0,
    stat: stat.value,
    extraDice: extraDice.value,
    baseCost: 0,
  };
  return (
    <Dialog title="Try untrained" topic="Checks">
      <CheckRoller session={session} check={{ kind: "skill", skill }}>
        <Input label="Skill name" field={name} placeholder="Its name, if you like" hideLabel />
        <div class="columns">
          <Select label="Stat" choice={stat} options={STAT_OPTIONS} />
          {!characterOf(session).stacked && <Input label="Extra dice" field={extraDice} stepped />}
        </div>
      </CheckRoller>
    </Dialog>
  );
}

export function SkillsTab({ session }: AqProps): VNode {
  const { skills } = characterOf(session);
  const query = useSignal("");
  const isLong = skills.length >= SEARCH_FROM;
  const found = skills
    .filter(({ name, stat }) => !isLong || matches(query.value, name, stat))
    .sort((a, b) => a.name.localeCompare(b.name));
  const edit = (skill: Skill): unknown => openLayer(<SkillEditor session={session} skill={skill} />);
  return (
    <Block
      title="Skills"
      topic="Checks"
      tools={
        <Button kind="link" onClick={() => openLayer(<NewSkills session={session} />)}>
          Add skill
        </Button>
      }
    >
      {isLong && <Search label="Find a skill" query={query} />}
      {found.length === 0 && (
        <p class="hint">
          {isLong
            ? "No skill has that in its name."
            : "Add the skills on your card, then tap one to roll it."}
        </p>
      )}
      <ul class="long-list" aria-label="Skills">
        {found.map((skill) => (
          <ListRow
            key={skill.name}
            name={
              <>
                {skill.name} <b>{skill.rank}</b>
              </>
            }
            detail={describeSkill(skill)}
            onClick={() => openLayer(<SkillCheck session={session} skill={skill} />)}
          >
            <IconButton icon="edit" label={`Edit ${skill.name}`} onClick={() => edit(skill)} />
          </ListRow>
        ))}
      </ul>
      <Button onClick={() => openLayer(<UntrainedCheck session={session} />)}>Try untrained</Button>
    </Block>
  );
}
