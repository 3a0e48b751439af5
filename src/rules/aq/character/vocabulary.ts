import { MONEY } from "../../pack/entries.ts";
import { WEAPONS } from "../../pack/line/english/nouns.ts";
import { Words } from "../../pack/line/english/tokens.ts";
import { wordSet } from "../../pack/line/english/words.ts";
import { type NamedScore, type Vocabulary } from "../../pack/line/vocabulary.ts";
import { sameName } from "../../words.ts";
import { EVERY_DEFENCE, type GearFacts, WEAPON_TYPES, type WeaponFigures } from "../core/gear.ts";
import { STAT_NAMES, STATS } from "../core/stats.ts";
import { STYLE_TERMS, STYLES } from "../core/styles.ts";
import { HAND_WEAPON, KNOWN_GEAR, LISTED_WEAPONS } from "./arms.ts";
import { type Character } from "./character.ts";

/** Words for a weapon, and the printed one that it is most like. */
const KINDRED: [ReadonlySet<string>, string][] = [
  [wordSet("throwing thrown javelin javelins dart darts"), "Knife, thrown"],
  [wordSet("bow bows crossbow longbow shortbow sling slingshot missile"), "Bow and arrow"],
  [
    wordSet(
      "pistol pistols revolver revolvers derringer colt six-shooter sixshooter six-gun shooter handgun automatic luger mauser magnum peacemaker webley",
    ),
    "Pistol",
  ],
  [
    wordSet(
      "rifle rifles gun shotgun musket carbine winchester blunderbuss sawn-off sawed-off smg thompson springfield",
    ),
    "Rifle",
  ],
  [wordSet("cannon"), "Cannon"],
  [wordSet("club mace staff quarterstaff hammer warhammer cudgel flail"), "Club"],
  [wordSet("knife knives dagger daggers"), "Knife, held"],
];
const HAND_WORDS = new Set([
  ...WEAPONS,
  ...wordSet(
    "damage dmg hand hatchet tomahawk pike halberd bullwhip knuckles blackjack bat cane baton nightstick sap switchblade razor harpoon maul glaive polearm crowbar sledgehammer chainsaw knuckledusters",
  ),
]);
const TYPE_WORDS: Record<string, WeaponFigures["type"]> = {
  piercing: "pierce",
  slashing: "edged",
  bludgeoning: "blunt",
};

/** An own weapon is like the printed one that its words suggest. With no dice, only a gun or a bow is taken for one. */
function weaponCalled(name: string, damage: string | undefined, details: string[]): GearFacts | undefined {
  const { keys } = new Words(name);
  const words = damage ? [...details, ...keys] : keys.slice(-1);
  const kin = KINDRED.find(([kindred]) => words.some((word) => kindred.has(word)))?.[1];
  const like =
    LISTED_WEAPONS.find((listed) => sameName(listed.name, name)) ??
    LISTED_WEAPONS.find((listed) => listed.name === kin);
  const type = details
    .map((word) => TYPE_WORDS[word] ?? WEAPON_TYPES.find((each) => each === word))
    .find(Boolean);
  if (!damage)
    return like && like.weapon.style !== "hand" ? { name, count: 1, weapon: like.weapon } : undefined;
  if (!like && !type && !words.some((word) => HAND_WORDS.has(word))) return undefined;
  const figures = like?.weapon ?? HAND_WEAPON;
  return { name, count: 1, weapon: { ...figures, type: type ?? figures.type, damage } };
}

const scoreOf = (kind: NamedScore["kind"], name: string, ...also: string[]): NamedScore => ({
  id: name,
  name,
  also,
  kind,
});

/** For a list of what someone has or is given. */
export const GEAR_ALONE: Vocabulary = {
  held: [],
  known: KNOWN_GEAR,
  aliases: [
    ["Knife", "Knife, held"],
    ["Throwing knife", "Knife, thrown"],
    ["Bow", "Bow and arrow"],
  ],
  scores: [
    scoreOf("capped", "DP", "Damage Points"),
    scoreOf("capped", "SU", "Spell Units"),
    scoreOf("counter", "Experience", "XP", "EP"),
    scoreOf("counter", MONEY, "Dollars", "Cash"),
    ...STATS.map((stat) => scoreOf("capped", stat, STAT_NAMES[stat])),
    ...STYLES.map((style) => scoreOf("defence", STYLE_TERMS[style].defence)),
    scoreOf("defence", EVERY_DEFENCE, "Defence", "Defense", "DV", "AC"),
  ],
  life: "DP",
  food: { name: "Ration", count: 0 },
  weapon: weaponCalled,
};

export const gearVocabulary = ({
  pack,
  rations,
  typed,
}: Pick<Character, "pack" | "rations" | "typed">): Vocabulary => ({
  ...GEAR_ALONE,
  held: pack,
  food: { name: "Ration", count: rations },
  typed,
});
