import { requireRoom } from "../../refusal.ts";
import { type Addend } from "../../sums.ts";
import { counted, sameName } from "../../words.ts";
import { type Affliction, type Harm, type Lasting, type Resistance } from "./harm.ts";
import { AQ_LIMITS } from "./limits.ts";
import { type Modifiable } from "./modifier.ts";
import { type Style } from "./styles.ts";

export const SECONDS_A_ROUND = 4;
export const ROUNDS_IN = { round: 1, minute: 15, hour: 900, day: 21_600 } as const;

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

export type EffectPlan = Lasting<Trait>;

/** A combatant's id, or null for someone whom the sheet does not list. */
export type Who = number | null;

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

export function modifiersOn(
  effects: readonly Effect[],
  on: Modifiable,
  style?: Style,
  foe: Who = null,
): Addend[] {
  return traitsOf(effects, "modifier")
    .filter(({ trait }) => trait.on === on && (!trait.styles || (style && trait.styles.includes(style))))
    .filter(
      ({ trait, effect }) =>
        !trait.versusSource || effect.source === null || foe === null || effect.source === foe,
    )
    .map(({ trait, effect }) => ({ name: effect.name, amount: trait.amount }));
}

export const roundsLeft = ({ rounds, elapsed }: Effect): number | null => rounds && rounds - elapsed;

export const actsEachRound = ({ traits }: EffectPlan): boolean =>
  traits.some(({ kind }) => kind === "per-round");

export type EffectName = Pick<EffectPlan, "name" | "own">;

export const isSameEffect = (a: EffectName, b: EffectName): boolean =>
  a.own === b.own && sameName(a.name, b.name);

type Origin = Partial<Pick<Effect, "waiting" | "su" | "source">>;

export const newEffect = (
  plan: EffectPlan,
  { waiting = false, su = null, source = null }: Origin = {},
): Effect => ({ ...plan, elapsed: 0, waiting, spent: 0, su, source });

/** Starting an effect again restarts it. Until a waiting one starts, the old one carries on. */
export function addEffect(bearer: { effects: Effect[] }, plan: EffectPlan, origin: Origin = {}): void {
  bearer.effects = bearer.effects.filter(
    (old) => !isSameEffect(old, plan) || (origin.waiting && !old.waiting),
  );
  bearer.effects.push(newEffect(plan, origin));
  requireRoom(bearer.effects.length, AQ_LIMITS.effects, "A combatant", "effects");
}

/** Removes the effects that match, and returns their names. */
export function endEffects(bearer: { effects: Effect[] }, ends: (effect: Effect) => boolean): string[] {
  const names = new Set(bearer.effects.filter(ends).map(({ name }) => name));
  bearer.effects = bearer.effects.filter((effect) => !ends(effect));
  return [...names];
}

export const describeSpan = ({ rounds, forMelee }: EffectPlan, waiting: boolean): string =>
  `${rounds === null ? `until ${forMelee ? "a melee ends" : "it is ended"}` : `for ${counted(rounds, "round")}`}${waiting ? ", from the next round" : ""}`;

export const effectKey = ({ name, own, waiting }: Effect): string => [name, own, waiting].join();
