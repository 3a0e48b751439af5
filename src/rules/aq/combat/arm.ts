import { notationRange, termsOf } from "../../dice/notation.ts";
import { type Effect, traitsOf } from "../core/effect.ts";
import { type Resistance } from "../core/harm.ts";
import { type CreatureAttack } from "./creature.ts";
import { type Hit } from "./scene.ts";

/** Anything to attack with: a weapon, a claw, a spell's bolt, or bare arms. */
export interface Arm extends Pick<CreatureAttack, "name" | "style" | "poison" | "shock"> {
  /** Null for a grapple. */
  damage: string | null;
  /** Attacking with it takes it in hand. */
  wielded?: true;
  specialisation?: number;
  /** The name of the item that each attack takes one of. */
  ammo?: string;
  /** The strength of the spell that makes it. */
  su?: number | null;
  /** A bolt that needs no roll to hit is resisted instead. */
  resist?: Resistance;
}

export const GRAPPLE: Arm = { name: "Grapple", style: "grapple", damage: null };

/** What a hit with it carries besides its damage. */
export const specialsOf = ({ name, poison, shock }: Arm): Pick<Hit, "poison" | "shock"> => ({
  poison,
  shock: shock && { name, resist: shock },
});

export interface Enchantment {
  /** The spells that each double the weapon's own damage. */
  doublings: string[];
  flame?: { name: string; damage: string };
  riders: NonNullable<Hit["riders"]>;
}

/** What sword spells add to a hand-to-hand hit. Only the strongest flame counts. */
export function enchantmentOf(effects: readonly Effect[], { style }: Arm): Enchantment {
  if (style !== "hand") return { doublings: [], riders: [] };
  const strength = (damage: string): number => notationRange(termsOf(damage)).max;
  const [flame] = traitsOf(effects, "flame")
    .map(({ trait, effect }) => ({ name: effect.name, damage: trait.damage }))
    .sort((a, b) => strength(b.damage) - strength(a.damage));
  return {
    doublings: traitsOf(effects, "keen").map(({ effect }) => effect.name),
    flame,
    riders: traitsOf(effects, "on-hit").map(({ trait, effect }) => ({ harm: trait.harm, su: effect.su })),
  };
}
