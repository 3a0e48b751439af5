import type { VNode } from "preact";
import type { AqState } from "../../rules/aq/character/character.ts";
import { STATS } from "../../rules/aq/core/stats.ts";
import { STYLE_TERMS, STYLES } from "../../rules/aq/core/styles.ts";
import { figure, signed } from "../../rules/words.ts";
import type { Sheet } from "../../storage/sheet.ts";
import { type Box, Boxes, Heading, Lines, noteLines } from "../print/blocks.tsx";
import { describeEffect, describePriest, describeSkill, describeWeapon } from "./describe.ts";

export function AqPaper({ sheet }: { sheet?: Sheet<AqState, never> }): VNode {
  const card = sheet?.state.party[0];
  const stats = STATS.map((stat): Box => {
    const score = card?.stats[stat];
    return [stat, score?.current, score && score.current < score.permanent ? `of ${score.permanent}` : ""];
  });
  const styles = STYLES.map((style): Box => {
    const { name, modifier, defence } = STYLE_TERMS[style];
    return [
      name,
      card && `${signed(card.modifiers[style])} / ${card.defences[style]}`,
      `${modifier} / ${defence}`,
    ];
  });
  const magic = card && [
    ...(card.priest ? [describePriest(card.priest)] : []),
    ...card.spells.map(({ name, cost }) => `${name}, ${cost} SU`),
    ...card.effects.map((effect) => `${effect.name}: ${describeEffect(effect)}`),
  ];
  return (
    <>
      <Heading kind={`Adventure Quest${card?.example ? " · example" : ""}`} name={sheet?.head.name} />
      <Boxes boxes={stats} />
      <Boxes
        boxes={[
          ["DP", card && figure(card.dp.current), card ? `of ${card.dp.max}, ${card.condition}` : "of"],
          ["SU", card?.su.current, `of ${card?.su.max ?? ""}`],
          ["Rations", card?.rations],
          ["Cents", card && figure(card.cents)],
          ["Experience", card && figure(card.experience)],
        ]}
      />
      <Boxes boxes={[...styles, ["Movement", card?.movement, "ft a round"]]} />
      <Lines
        title="Skills"
        lines={card?.skills.map((skill) => `${skill.name} ${skill.rank}: ${describeSkill(skill)}`)}
        rows={9}
        across={2}
      />
      <div class="paper-row">
        <Lines
          title="Weapons"
          lines={card?.weapons.map((weapon) => `${weapon.name}: ${describeWeapon(weapon)}`)}
          rows={5}
        />
        <Lines title="Spells and effects" lines={magic} rows={5} />
      </div>
      <Lines title="Gear" lines={card?.gear} rows={4} across={3} />
      <Lines title="Notes" lines={noteLines(sheet?.notes)} rows={4} />
    </>
  );
}
