import { type Damage, type When } from "../pack/item.ts";

/* One of a book's ways to fight, as data. */

/** What an ordinary wound becomes once a score is tested after it. */
export interface WoundTest {
  score: string;
  dealt: { lucky: number; unlucky: number };
  /** It is not offered until both are known. */
  taken: { lucky: number | null; unlucky: number | null };
}

export const SPECIAL_BLOWS = ["double", "doubleSix", "suddenDeath", "firstStrike", "extraAttack"] as const;

export interface SpecialBlow {
  blow: (typeof SPECIAL_BLOWS)[number];
  /** The damage of a first strike, or the least total on the dice for an extra attack. */
  amount?: number;
  when?: When;
}

export interface Shot {
  dice: number;
  /** A total that equals the score hits too. */
  equal?: true;
  /** The score that can stop a hit on the player, and that falls by 1 each time. */
  save?: string;
  /** A hit rolls 2d6, and does twice its damage over the target's life, or three times on a double 6. */
  shields?: true;
}

export const FORCES = ["larger", "equal", "smaller"] as const;

export const SPEEDS = ["Slow", "Medium", "Fast", "Very Fast"] as const;

/** A rule set has these fields for its usual way, and may list others. */
export interface Way {
  /** Such as “By car”. */
  wayName?: string;
  /** Without it, or `table`, the rolls are opposed. */
  kind?: "shooting" | "skirmish" | "oneStrike";
  /** Every d10 is a pick from 0 to 9, and the losses of a round are read from the book's own table. */
  table?: true;
  /** The names of its scores, where they are not the sheet's first two. */
  skill?: string;
  life?: string;
  damage: Damage;
  /** The damage of a wound that the player takes, where it differs. */
  taken?: Damage;
  /** The weapon in hand gives the damage dealt. */
  byWeapon?: true;
  /** The damage for winning the first round, where it differs. */
  laser: number | null;
  woundTest: WoundTest | null;
  escapeCost: number;
  noEscape?: true;
  /** Several enemies attack all at once unless the story says otherwise. */
  together: boolean;
  /** Of all who roll at once only the highest wounds. This says who does when several are highest. */
  highest?: "nobody" | "each";
  /** As a special blow on a double, which is how format 2 wrote it. */
  doubleKills?: true;
  specials?: SpecialBlow[];
  /** Whoever loses this much in one fight is out of it. */
  knockout?: number;
  /** Enemies give in at this much life. */
  beatenAt?: number;
  /** To lose is to die, whichever score runs out. */
  fatal?: true;
  /** Members of the roster fight beside the player, or one is ridden in their place. */
  members?: "beside" | "ridden";
  /** A score that each side has. The higher fires first. */
  edge?: string;
  shot?: Shot;
  /** For each size of the player's force and each face of a die: the enemy's loss or, below 0, the player's. */
  losses?: Record<(typeof FORCES)[number], number[]>;
}
