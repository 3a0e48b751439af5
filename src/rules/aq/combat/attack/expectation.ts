import { sum } from "../../../dice/roll.ts";
import { type Spread, spreadOf } from "../../../dice/spread.ts";
import { totalOf } from "../../../sums.ts";
import { chanceOf } from "../../core/checks.ts";
import { halved } from "../../core/harm.ts";
import { doesHit, NATURAL_HIT } from "../../core/to-hit.ts";
import { throughArmour } from "../harm/wards.ts";
import { planStatCheck } from "../model/checks.ts";
import { type AttackPlan } from "./attack-plan.ts";
import { damageOf } from "./attack-rolls.ts";

const FACES = Array.from({ length: 20 }, (_, place) => place + 1);

const meanOf = (spread: Spread, worth: (total: number) => number): number =>
  sum([...spread].map(([total, chance]) => chance * worth(total)));

/**
 * The DP that one attack takes on average, misses and all. It counts armour and the check against a shock, and no
 * shield spell or poison. Undefined while a figure that it needs is unknown.
 */
export function expectedDamage({
  arm,
  target,
  defence,
  toHit,
  toDamage,
  enchantment,
}: AttackPlan): number | undefined {
  const [own, burn] = [arm.damage ?? "0", enchantment.flame?.damage ?? "0"].map(spreadOf);
  const resist = arm.shock ?? arm.resist;
  if (!own || !burn || (defence === null && !arm.resist) || (resist && !target.stats[resist.stat]))
    return undefined;
  const resisted = resist
    ? chanceOf(planStatCheck(target, { kind: "resist", stat: resist.stat }, resist.dice))
    : 0;
  const taken = (damage: number): number =>
    (1 - resisted) * throughArmour(target, damage) +
    (resist?.halves ? resisted * throughArmour(target, halved(damage)) : 0);
  if (arm.resist) return meanOf(own, (rolled) => taken(Math.max(0, rolled)));
  const [plain = 0, critical = 0] = [0, 1].map((more) =>
    meanOf(own, (rolled) =>
      meanOf(burn, (flame) =>
        taken(damageOf(rolled, enchantment.doublings.length + more, totalOf(toDamage) + flame)),
      ),
    ),
  );
  return (
    sum(
      FACES.map((face) =>
        face === NATURAL_HIT ? critical : doesHit(face, totalOf(toHit), defence) ? plain : 0,
      ),
    ) / FACES.length
  );
}
