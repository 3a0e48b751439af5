import { absorbLeft } from "../../../../rules/aq/combat/harm/wards.ts";
import { type Opponent } from "../../../../rules/aq/combat/model/combatant.ts";
import { type Creature, defenceOf } from "../../../../rules/aq/combat/model/creature.ts";
import { type CheckPlan, chanceOf, targetOf } from "../../../../rules/aq/core/checks.ts";
import { describeSpan, type Effect, roundsLeft, type Trait } from "../../../../rules/aq/core/effect.ts";
import { type WeaponFigures } from "../../../../rules/aq/core/gear.ts";
import { type Resistance } from "../../../../rules/aq/core/harm.ts";
import { describeModifier } from "../../../../rules/aq/core/modifier.ts";
import { type Skill } from "../../../../rules/aq/core/skill.ts";
import { STYLE_TERMS, STYLES } from "../../../../rules/aq/core/styles.ts";
import { capitalised, counted, figure, joined, percent } from "../../../../rules/words.ts";
import { type RuledLine } from "../../../sheet/paper/Paper.tsx";

export const describeSkill = ({ stat, extraDice }: Skill): string =>
  `${stat} · ${extraDice === null ? "no default" : `default +${counted(extraDice, "die", "dice")}`}`;

export const describeWeapon = ({ damage, type, style, range, specialisation, ammo }: WeaponFigures): string =>
  joined([
    `${damage} ${type}`,
    `against ${STYLE_TERMS[style].defence}`,
    range !== null && `${range} ft`,
    specialisation > 0 && `specialisation ${specialisation}`,
    ammo && `takes ${ammo}`,
  ]);

export const describeDefences = (creature: Pick<Creature, "defences">): string =>
  joined(STYLES.map((style) => `${STYLE_TERMS[style].defence} ${defenceOf(creature, style) ?? "?"}`));

export function describeTrait(trait: Trait): string | undefined {
  if (trait.kind === "modifier") return describeModifier(trait);

  if (trait.kind === "per-round")
    return `${trait.stat} ${trait.loss === "half" ? "halves" : "−1"} each round`;
  if (trait.kind === "flame") return `+${trait.damage} flame, unless another is stronger`;
  return trait.kind === "flee" ? "can only flee" : undefined;
}

export function describeEffect(effect: Effect): string {
  const left = roundsLeft(effect);
  return joined([
    effect.own && "Your own",
    left === null
      ? capitalised(describeSpan(effect, false))
      : `${counted(left, "round")} ${effect.waiting ? "from the next" : "left"}`,
    ...effect.traits.map((trait) =>
      trait.kind === "absorb" ? `absorbs ${absorbLeft({ trait, effect })} more` : describeTrait(trait),
    ),
  ]);
}

export const describeResistance = ({ dice, stat, halves }: Resistance): string =>
  `${dice}d6 ${stat} ${halves ? "halves it" : "resists"}`;

export const describeOdds = (plan: CheckPlan): string =>
  `${plan.dice}d6 against ${figure(targetOf(plan))} · ${percent(chanceOf(plan))}`;

export const opponentLine = ({ name, dp, condition, effects }: Opponent): RuledLine => [
  `${name}:`,
  joined([
    `${figure(dp.current)} of ${figure(dp.max)} DP`,
    condition !== "conscious" && condition,
    ...effects.map((effect) => `${effect.name} (${describeEffect(effect)})`),
  ]),
];
