import { rollNotation } from "../dice/evaluate.ts";
import type { Narrator } from "../narrator.ts";
import type { CombatFigures } from "./card.ts";
import { type Character, PLACEHOLDERS, type StatScore } from "./character.ts";
import { recordOf, STATS, STYLES, type Stat } from "./terms.ts";

/** No source gives a formula for these, so a new character has round figures until the player sets them. */
export const PLACEHOLDER = { dp: 10, su: 10 } as const;

export const PLACEHOLDER_COMBAT: CombatFigures = {
  modifiers: recordOf(STYLES, () => 0),
  defences: recordOf(STYLES, () => 10),
  movement: 45,
};

export const rollStats = (narrator: Narrator): { stats: Record<Stat, number>; spare: number } => ({
  stats: recordOf(STATS, (stat) => narrator.total(3, 6, stat)),
  spare: rollNotation(narrator, "4d6dl1", "Spare roll"),
});

export const statScore = (permanent: number, current = permanent): StatScore => ({
  permanent,
  current,
  mending: 0,
});

export const newCharacter = (stats: Record<Stat, number>, card: Partial<Character> = {}): Character => ({
  stats: recordOf(STATS, (stat) => statScore(stats[stat])),
  dp: { current: PLACEHOLDER.dp, max: PLACEHOLDER.dp },
  su: { current: PLACEHOLDER.su, max: PLACEHOLDER.su },
  condition: "conscious",
  owed: null,
  ...PLACEHOLDER_COMBAT,
  placeholders: [...PLACEHOLDERS],
  cents: 0,
  experience: 0,
  rations: 0,
  gear: [],
  skills: [],
  weapons: [],
  readied: null,
  shield: false,
  effects: [],
  melee: null,
  held: null,
  prompts: [],
  failedSkill: null,
  priest: null,
  spells: [],
  clock: 0,
  nextId: 1,
  rollUnder: false,
  stacked: false,
  example: false,
  ...card,
});
