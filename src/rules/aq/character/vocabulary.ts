import { MONEY, type Vocabulary } from "../../pack/entries.ts";
import { sameThing } from "../../pack/item.ts";
import { sameName } from "../../words.ts";
import { type GearFacts } from "../core/gear.ts";
import { STATS } from "../core/stats.ts";
import { HAND_WEAPON, KNOWN_GEAR, LISTED_WEAPONS } from "./arms.ts";

/** Words for a weapon, and the printed one that it is most like. */
const KINDRED: [RegExp, string][] = [
  [/throw|javelin|dart/i, "Knife, thrown"],
  [/bow|sling/i, "Bow and arrow"],
  [/revolver|derringer|colt/i, "Pistol"],
  [/gun|musket|carbine|winchester/i, "Rifle"],
];

/** An own weapon is like the printed one that its name mentions, as a “Colt pistol” is, or else is for hand to hand. */
function weaponCalled(name: string, damage: string): GearFacts | undefined {
  if (/potion|salve|heal|tonic|elixir|bandage/i.test(name)) return undefined;
  const words = name.split(/\W+/);
  const like =
    LISTED_WEAPONS.find((listed) => sameName(listed.name, name)) ??
    LISTED_WEAPONS.find((listed) => listed.name === KINDRED.find(([kin]) => kin.test(name))?.[1]) ??
    LISTED_WEAPONS.find((listed) => words.some((word) => sameThing(word, listed.name.replace(/\W.*/, ""))));
  return { name, count: 1, weapon: { ...(like?.weapon ?? HAND_WEAPON), damage } };
}

/** For a list of what someone has or is given. */
export const GEAR_ALONE: Vocabulary = {
  held: [],
  known: KNOWN_GEAR,
  scores: ["Experience", MONEY],
  food: ["ration"],
  weapon: weaponCalled,
};

export const gearVocabulary = (held: readonly GearFacts[]): Vocabulary => ({
  ...GEAR_ALONE,
  held,
  scores: ["DP", "SU", ...STATS, ...GEAR_ALONE.scores],
});
