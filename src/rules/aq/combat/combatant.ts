import { recordOf } from "../../records.ts";
import { totalOf } from "../../sums.ts";
import { type Effect, modifiersOn } from "../core/effect.ts";
import type { Pool, Stat, StatScore } from "../core/stats.ts";
import { STYLES, type Style } from "../core/styles.ts";
import { defenceOf, type Limb } from "./creature.ts";

export const CONDITIONS = ["conscious", "unconscious", "dead", "fled"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const CONDITION_NAMES: Record<Condition, string> = {
  conscious: "Conscious",
  unconscious: "Unconscious",
  dead: "Dead",
  fled: "Fled",
};

interface Figures {
  condition: Condition;
  effects: Effect[];
  /** As far as they are known. */
  stats: Partial<Record<Stat, StatScore>>;
  modifiers: Record<Style, number>;
  /** Null where the GM has not said. */
  defences: Record<Style, number | null>;
}

/** Someone's character, who alone rolls to stay conscious, stresses stats and has things in hand. */
export interface Adventurer extends Figures {
  kind: "adventurer";
  id: number;
  /** Null for the one whom the journal calls "you". */
  name: string | null;
  dp: Pool;
  su: Pool;
  /** The consciousness roll that is owed, or on offer. */
  owed: "stay" | "wake" | null;
  rollUnder: boolean;
  readied: string | null;
  shield: boolean;
}

/** One creature in a melee, alone or a member of a group. */
export interface Opponent extends Figures {
  kind: "opponent";
  id: number;
  name: string;
  dp: Pool;
  /** Losses to tell the GM of, who alone may know what they come off. */
  drained: Partial<Record<Stat, number>>;
  suLost: number;
  limb: (Limb & { damage: number; lost: number }) | null;
}

/** Stands in for someone whom the sheet does not list. What happens to them is said, and not kept. */
export interface Stranger extends Figures {
  kind: "stranger";
  id: null;
  name: string;
}

export type Combatant = Adventurer | Opponent | Stranger;

export const stranger = (name: string): Stranger => ({
  kind: "stranger",
  id: null,
  name,
  condition: "conscious",
  effects: [],
  stats: {},
  modifiers: recordOf(STYLES, () => 0),
  defences: recordOf(STYLES, () => null),
});

/** An opponent is out at 0 DP, where an adventurer may still stand. */
export const isUp = (who: Combatant): boolean =>
  who.condition === "conscious" && (who.kind !== "opponent" || who.dp.current > 0);

/** An adventurer who is down can still be bitten, held or killed. */
export const isInPlay = (who: Combatant): boolean =>
  isUp(who) || (who.kind === "adventurer" && who.condition === "unconscious");

/** `base` stands in for a figure that the GM has just given. */
export const statValue = (
  { stats, effects }: Combatant,
  stat: Stat,
  base = stats[stat]?.current ?? 0,
): number => Math.max(0, base + totalOf(modifiersOn(effects, stat)));

export function defenceValue(who: Combatant, style: Style, base = defenceOf(who, style)): number | null {
  return base === null ? null : base + totalOf(modifiersOn(who.effects, "defence", style));
}
