import type { Turn } from "../move.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Creature } from "./creature.ts";
import {
  type Effect,
  type Harm,
  type Modifier,
  modifiersOn,
  type Resistance,
  totalOf,
  traitsOf,
  type Who,
} from "./effect.ts";
import type { PriestRank, SpellGroup, Stat, Style } from "./terms.ts";

export interface StatScore {
  permanent: number;
  current: number;
  /** How many of the missing points come back on any day, rest or not. */
  mending: number;
}

export interface Pool {
  current: number;
  max: number;
}

export interface Skill {
  name: string;
  /** 0 is untrained. */
  rank: number;
  stat: Stat;
  /** Null when the skill cannot be defaulted. */
  extraDice: number | null;
  baseCost: number;
}

export const WEAPON_TYPES = ["edged", "pierce", "blunt", "defensive"] as const;

export interface Weapon {
  name: string;
  type: (typeof WEAPON_TYPES)[number];
  style: Exclude<Style, "grapple">;
  range: number | null;
  damage: string;
  /** The rank of the specialisation bought for it; 0 for none. */
  specialisation: number;
}

export interface Hold {
  /** An opponent's id for each holder, or null for one the sheet does not track. */
  holders: (number | null)[];
  failedTries: number;
}

export interface Opponent {
  id: number;
  dp: number;
  out: "unconscious" | "dead" | "fled" | null;
  effects: Effect[];
  /** Held by the character, and perhaps by others too. */
  held: Hold | null;
  /** Current values, as far as the GM has given them. */
  stats: Partial<Record<Stat, number>>;
  drained: Partial<Record<Stat, number>>;
  suLost: number;
  limbDamage: number;
  limbsLost: number;
}

export interface Group {
  creature: Creature;
  members: [Opponent, ...Opponent[]];
}

export const SIDES = ["players", "opponents"] as const;
export type Side = (typeof SIDES)[number];

export interface Melee {
  /** Round 0 is the free round of the side with surprise. */
  round: number;
  surprise: Side | null;
  initiative: Record<Side, number> | null;
  groups: Group[];
  stressed: Stat[];
  stressedThisRound: Stat | null;
  /** Poisons that have had their one check this round. */
  dosed: string[];
}

/** How damage or a harm arrives, which decides the wards that meet it. */
export interface Delivery {
  /** Null for what is not an attack with a weapon or claw. */
  style: Style | null;
  /** Null for what is not magic. */
  su: number | null;
  source: number | null;
  /** From beyond an Energy Shield. */
  outside: boolean;
}

/** What an attack does if it hits. */
export interface Strike {
  target: number | null;
  limb: boolean;
  /** Null for a grapple. */
  damage: number | null;
  harms: Harm[];
}

export interface ResistPrompt {
  kind: "resist";
  id: number;
  harm: Harm;
  victim: Who;
  delivery: Delivery;
  /** What the wards have done to it already. */
  halvings: number;
  eased: number;
}

/** A question that must be answered before the round can end. */
export type Prompt = ResistPrompt | { kind: "hit"; id: number; total: number; strike: Strike };

export interface OwnSpell {
  name: string;
  cost: number;
  onSelf: boolean;
  rounds: number | null;
  resist: Resistance | null;
  damage: string | null;
  modifier: Modifier | null;
}

export interface Priesthood {
  rank: PriestRank;
  groups: Record<SpellGroup, number>;
}

export const CONDITIONS = ["conscious", "unconscious", "dead"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const CONDITION_NAMES: Record<Condition, string> = {
  conscious: "Conscious",
  unconscious: "Unconscious",
  dead: "Dead",
};

export const PLACEHOLDERS = ["dp", "su", "combat"] as const;

export interface Character {
  stats: Record<Stat, StatScore>;
  dp: Pool;
  su: Pool;
  condition: Condition;
  /** The consciousness roll that is owed, or on offer. */
  owed: "stay" | "wake" | null;
  modifiers: Record<Style, number>;
  defences: Record<Style, number>;
  movement: number;
  /** Figures that the player has not yet copied from their card. */
  placeholders: (typeof PLACEHOLDERS)[number][];
  cents: number;
  experience: number;
  rations: number;
  gear: string[];
  skills: Skill[];
  weapons: Weapon[];
  readied: string | null;
  shield: boolean;
  effects: Effect[];
  melee: Melee | null;
  held: Hold | null;
  prompts: Prompt[];
  /** The skill check that just failed, while its default roll is on offer. */
  failedSkill: { skill: Skill; dice: number; modifier: number } | null;
  priest: Priesthood | null;
  spells: OwnSpell[];
  /** Rounds into the current day. */
  clock: number;
  nextId: number;
  rollUnder: boolean;
  stacked: boolean;
  example: boolean;
}

export type AqTurn = Turn<Character>;

export const statValue = ({ stats, effects }: Character, stat: Stat): number =>
  stats[stat].current + totalOf(modifiersOn(effects, stat));

export const defenceValue = ({ defences, effects }: Character, style: Style): number =>
  defences[style] + totalOf(modifiersOn(effects, "defence", style));

export const whyDead = ({ condition }: Character): Refusal | undefined =>
  condition === "dead" ? refusal("dead", "You are dead. Undo, or correct your DP and condition.") : undefined;

export const whyNotAwake = (character: Character): Refusal | undefined =>
  character.condition === "unconscious" ? refusal("unconscious", "You are unconscious.") : whyDead(character);

export const whyNoAction = (character: Character): Refusal | undefined =>
  whyNotAwake(character) ??
  (character.held ? refusal("held", "You are held, and can only try to break free.") : undefined);

export function whyNoFight(character: Character): Refusal | undefined {
  const [fear] = traitsOf(character.effects, "flee");
  return (
    whyNoAction(character) ?? (fear && refusal("afraid", `${fear.effect.name} lets you do nothing but flee.`))
  );
}
