import { CONDITION_NAMES, defenceValue } from "../../../rules/aq/combat/model/combatant.ts";
import { type Creature } from "../../../rules/aq/combat/model/creature.ts";
import { holdOn, type Scene } from "../../../rules/aq/combat/model/scene.ts";
import { roundsLeft } from "../../../rules/aq/core/effect.ts";
import { STYLE_TERMS, STYLES } from "../../../rules/aq/core/styles.ts";
import { type Card, type Encounter } from "../../../rules/gm/table.ts";
import { itemLabel } from "../../../rules/pack/item.ts";
import { joined } from "../../../rules/words.ts";
import { isSameDay, timeOf, when } from "../../kit/when.ts";

export const describeCondition = (scene: Scene, card: Card): string =>
  joined([
    card.condition !== "conscious" && CONDITION_NAMES[card.condition],
    holdOn(scene, card.id) && "Held",
    ...card.effects.map((effect) => `${effect.name} ${roundsLeft(effect) ?? ""}`.trim()),
  ]);

export const describeCardDefences = (card: Card): string =>
  joined(STYLES.map((style) => `${STYLE_TERMS[style].defence} ${defenceValue(card, style) ?? "?"}`));

export const describeSkills = ({ skills }: Pick<Creature, "skills">): string =>
  joined(skills.map(({ name, rank }) => `${name} ${rank}`));

export const describeSource = ({ from }: Card): string =>
  from ? `As of ${isSameDay(from.at, Date.now()) ? timeOf(from.at) : when(from.at)}` : "Typed in";

export const describeGroups = ({ groups }: Encounter): string =>
  joined(groups.map(({ creature, count }) => itemLabel({ name: creature.name, count })));
