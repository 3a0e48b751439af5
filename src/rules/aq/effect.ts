import { sum } from "../dice/roll.ts";
import { STATS, type Stat, type Style } from "./terms.ts";

/** What a modifier can change. Those that end in "Dice" add dice, which makes a check harder. */
export const MODIFIABLE = [
  "hit",
  "damage",
  "defence",
  "checks",
  "skillDice",
  "statDice",
  "resistDice",
  ...STATS,
] as const;
export type Modifiable = (typeof MODIFIABLE)[number];

export interface Modifier {
  kind: "modifier";
  on: Modifiable;
  amount: number;
  styles?: Style[];
  /** Counts only against whoever caused the effect. */
  versusSource?: true;
}

export interface PerRound {
  kind: "per-round";
  stat: Stat;
  loss: "one" | "half";
  /** Dice of the check, each round, that ends it. */
  resistDice?: number;
  /** The points come back on any day, not just a day of rest. */
  mendsAnyDay?: true;
}

/** The traits that a harm can leave on its victim. */
export type Affliction = Modifier | PerRound | { kind: "flee" };

export const WARDS = [
  "absorption",
  "invulnerability",
  "reflection",
  "deflect",
  "flame",
  "no-grapple",
] as const;

export type Trait =
  | Affliction
  | { kind: "ward"; ward: (typeof WARDS)[number]; upToSu?: number }
  /** An aura's allowance returns each round, less `fallsBy`. A field's never does. */
  | { kind: "absorb"; shape: "aura" | "field"; amount: number; fallsBy: number }
  | { kind: "keen" }
  | { kind: "flame"; damage: string }
  | { kind: "on-hit"; harm: Harm }
  /** With a check to resist it, a bolt needs no roll to hit. */
  | { kind: "bolt"; damage: string; resist?: Resistance };

export interface EffectPlan<T extends Trait = Trait> {
  name: string;
  /** Null lasts until it is ended or cured. */
  rounds: number | null;
  traits: T[];
  needs?: "weapon" | "shield";
}

/** An opponent's id, the player's character, or someone the sheet does not track. */
export type Who = number | "self" | null;

export interface Effect extends EffectPlan {
  elapsed: number;
  /** Starts when this round ends. */
  waiting: boolean;
  /** Damage absorbed so far. */
  spent: number;
  /** Its strength as magic; null if it is not magic. */
  su: number | null;
  source: Who;
}

export interface Resistance {
  dice: number;
  stat: Stat;
  /** Resisting halves the damage instead of negating everything. */
  halves?: true;
}

/** What a harm does to a victim who fails to resist. */
export interface Blow {
  damage?: string;
  drain?: Stat[];
  /** A drained stat at 0 is death. */
  drainKills?: true;
  suLoss?: number | "as-damage";
  /** Ends magic of this many SU or less. */
  dispel?: number;
  leaves?: "unconscious" | "at-zero" | "dead";
  effect?: EffectPlan<Affliction>;
  reveals?: string;
}

/** A spell, poison or shock on its way to a victim. */
export interface Harm {
  name: string;
  resist?: Resistance;
  blow: Blow;
  /** What is left of it after a successful check. */
  lesser?: Blow;
}

export const modifier = (on: Modifiable, amount: number, styles?: Style[]): Modifier => ({
  kind: "modifier",
  on,
  amount,
  ...(styles && { styles }),
});

/** Every trait of one kind that is in force, with the effect that carries it. */
export const traitsOf = <K extends Trait["kind"]>(
  effects: readonly Effect[],
  kind: K,
): { trait: Extract<Trait, { kind: K }>; effect: Effect }[] =>
  effects.flatMap((effect) =>
    effect.traits
      .filter((trait): trait is Extract<Trait, { kind: K }> => !effect.waiting && trait.kind === kind)
      .map((trait) => ({ trait, effect })),
  );

/** One named figure in a sum, so that the sum can be shown as well as used. */
export interface Addend {
  name: string;
  amount: number;
}

export const totalOf = (addends: readonly Addend[]): number => sum(addends.map(({ amount }) => amount));

export function modifiersOn(
  effects: readonly Effect[],
  on: Modifiable,
  style?: Style,
  foe: Who = null,
): Addend[] {
  return traitsOf(effects, "modifier")
    .filter(({ trait }) => trait.on === on && (!trait.styles || (style && trait.styles.includes(style))))
    .filter(({ trait, effect }) => !trait.versusSource || !effect.source || !foe || effect.source === foe)
    .map(({ trait, effect }) => ({ name: effect.name, amount: trait.amount }));
}

export const roundsLeft = ({ rounds, elapsed }: Effect): number | null => rounds && rounds - elapsed;

export const actsEachRound = ({ traits }: EffectPlan): boolean =>
  traits.some(({ kind }) => kind === "per-round");

/** Starting an effect again restarts it. Until a waiting one starts, the old one carries on. */
export function addEffect(
  bearer: { effects: Effect[] },
  plan: EffectPlan,
  { waiting = false, su = null, source = null }: Partial<Pick<Effect, "waiting" | "su" | "source">> = {},
): void {
  bearer.effects = bearer.effects.filter((old) => old.name !== plan.name || (waiting && !old.waiting));
  bearer.effects.push({ ...plan, elapsed: 0, waiting, spent: 0, su, source });
}

/** Removes the effects that match, and returns their names. */
export function endEffects(bearer: { effects: Effect[] }, ends: (effect: Effect) => boolean): string[] {
  const names = new Set(bearer.effects.filter(ends).map(({ name }) => name));
  bearer.effects = bearer.effects.filter((effect) => !ends(effect));
  return [...names];
}
