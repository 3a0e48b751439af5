import { type VNode } from "preact";
import { type Spell } from "../../rules/aq/character/casting.ts";
import { type AqState, type Character, type Skill } from "../../rules/aq/character/character.ts";
import { type Opponent } from "../../rules/aq/combat/combatant.ts";
import { opponentsIn } from "../../rules/aq/combat/scene.ts";
import { spellsKnown } from "../../rules/aq/content/spellbook.ts";
import { describeSpan } from "../../rules/aq/core/effect.ts";
import { STATS } from "../../rules/aq/core/stats.ts";
import { STYLE_TERMS, STYLES } from "../../rules/aq/core/styles.ts";
import { writeMoney } from "../../rules/pack/hero.ts";
import { figure, joined, signed } from "../../rules/words.ts";
import { type Sheet } from "../../storage/sheet.ts";
import {
  type Box,
  Boxes,
  itemLine,
  Lines,
  Notes,
  Paper,
  type RuledLine,
  rollLines,
} from "../print/blocks.tsx";
import { describeEffect, describePriest, describeSkill, describeWeapon } from "./describe.ts";
import { describeResistance } from "./describe-rolls.ts";

const statBoxes = (card: Character | undefined): Box[] =>
  STATS.map((stat) => {
    const score = card?.stats[stat];
    return [stat, score?.current, score && score.current !== score.permanent ? `of ${score.permanent}` : ""];
  });

const poolBoxes = (card: Character | undefined): Box[] => [
  ["DP", card && figure(card.dp.current), card ? `of ${card.dp.max}, ${card.condition}` : "of"],
  ["SU", card?.su.current, `of ${card?.su.max ?? ""}`],
  ["Rations", card?.rations],
  ["Money", card && writeMoney(card.cents)],
  ["Experience", card && figure(card.experience)],
];

const combatBoxes = (card: Character | undefined): Box[] => [
  ...STYLES.map((style): Box => {
    const { name, modifier, defence } = STYLE_TERMS[style];
    const figures = card && `${signed(card.modifiers[style])} / ${card.defences[style]}`;
    return [name, figures, `${modifier} / ${defence}`];
  }),
  ["Movement", card?.movement, "ft a round"],
];

const skillLine = (skill: Skill): RuledLine => [
  `${skill.name} ${skill.rank}`,
  joined([describeSkill(skill), `base cost ${figure(skill.baseCost)}`]),
];

function armLines({ pack, readied, shield }: Character): RuledLine[] {
  const lines = pack.flatMap((item) =>
    item.weapon
      ? [itemLine(item, undefined, joined([describeWeapon(item.weapon), item.name === readied && "in hand"]))]
      : [],
  );
  return shield ? [...lines, ["Shield", "readied"]] : lines;
}

function spellLine({ name, group, cost, summary, effect, harm }: Spell): RuledLine {
  const lasting = effect ?? harm?.blow.effect;
  const terms = joined([
    group,
    `${cost} SU`,
    lasting && describeSpan(lasting, false),
    harm?.resist && describeResistance(harm.resist),
  ]);
  return [name, `${terms}. ${summary}`];
}

const effectLines = ({ effects }: Character): RuledLine[] =>
  effects.map((effect) => [effect.name, describeEffect(effect)]);

export const opponentLine = ({ name, dp, condition, effects }: Opponent): RuledLine => [
  `${name}:`,
  joined([
    `${figure(dp.current)} of ${figure(dp.max)} DP`,
    condition !== "conscious" && condition,
    ...effects.map((effect) => `${effect.name} (${describeEffect(effect)})`),
  ]),
];

export default function AqPaper({ sheet }: { sheet?: Sheet<AqState, never> }): VNode {
  const card = sheet?.state.party[0];
  const caveat = card?.example ? "example" : card?.placeholders.length && "some figures are placeholders";
  return (
    <Paper kind={joined(["Adventure Quest", caveat])} name={sheet?.head.name}>
      <Boxes boxes={statBoxes(card)} />
      <Boxes boxes={poolBoxes(card)} />
      <Boxes boxes={combatBoxes(card)} />
      <Lines title="Skills" lines={card?.skills.map(skillLine)} rows={card ? 4 : 5} across={2} />
      <Lines title="Weapons and shield" lines={card && armLines(card)} rows={4} />
      <Lines
        title={joined([
          "Spells",
          card?.priest && describePriest(card.priest),
          ...(card?.ownGroups ?? []).map(({ name, rank }) => `${name} ${rank}`),
        ])}
        lines={card && spellsKnown(card).map(spellLine)}
        rows={card ? 0 : 3}
      />
      <Lines title="Effects" lines={card && effectLines(card)} rows={2} />
      <Lines
        title="Pack"
        lines={card?.pack.filter(({ weapon }) => !weapon).map((item) => itemLine(item))}
        rows={4}
        across={3}
      />
      <Lines title="Named rolls" lines={card && rollLines(card)} across={3} />
      <Lines title="In the melee" lines={sheet && opponentsIn(sheet.state).map(opponentLine)} across={2} />
      <Notes notes={sheet?.notes} rows={3} />
    </Paper>
  );
}
