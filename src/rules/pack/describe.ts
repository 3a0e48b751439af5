import { counted, joined, listed, sameName, signed } from "../words.ts";
import { type Gauge, type Hero } from "./hero.ts";
import {
  type Bonus,
  type Damage,
  type Deed,
  type Item,
  type ItemFacts,
  isCost,
  KILLED,
  usesLeft,
  type When,
  type Wield,
} from "./item.ts";

const BONUS_NAMES = { rolls: "to fight rolls", dealt: "damage dealt", taken: "damage taken" };

export const bonusName = ({ to, score = "" }: Omit<Bonus, "amount">): string =>
  to === "score" ? score : BONUS_NAMES[to];

export const describeWhen = ({
  holding,
  inHand,
  unarmed,
  group,
  atLeast,
  against,
  unless,
  above,
}: When = {}): string =>
  [
    holding && `with ${listed(holding)}`,
    inHand && `with ${inHand} in hand`,
    unarmed && "unarmed",
    group && `from ${atLeast ?? 1} ${group}`,
    against && `against ${against}`,
    unless && `unless ${unless}`,
    above !== undefined && `while above ${above}`,
  ]
    .filter(Boolean)
    .join(", ");

export const describeBonus = (bonus: Bonus): string =>
  [
    `${signed(bonus.amount)} ${bonusName(bonus)}`,
    bonus.each && "each",
    bonus.costs && `for ${bonus.costs} a round`,
    describeWhen(bonus.when),
  ]
    .filter(Boolean)
    .join(" ");

export const describeDamage = (damage: Damage): string => (damage === KILLED ? "a kill" : String(damage));

const describeWield = ({ damage, onDouble, poison, doubleAgainst }: Wield = {}): string =>
  joined([
    damage !== undefined && `does ${describeDamage(damage)}`,
    onDouble !== undefined && `${onDouble} on a double`,
    poison && `poison takes ${poison} a round`,
    doubleAgainst && `double against ${doubleAgainst}`,
  ]);

/** What a refill, or a half of one, asks for before any cap. */
export const refillOf = (kind: "refill" | "half", { value, cap = { value, name: "" } }: Gauge): number =>
  kind === "half" ? Math.floor(cap.value / 2) : Math.max(0, cap.value - value);

/** What it does, whatever the scores stand at. */
export function describeDeedPlainly(deed: Deed): string {
  if (deed.kind === "cure") return `cures ${deed.poison ?? "poison"}`;
  if (deed.kind === "effect")
    return `${describeBonus(deed.bonus)} for ${deed.rounds ? counted(deed.rounds, "round") : "a fight"}`;
  if (deed.kind === "strike")
    return `${deed.damage === KILLED ? "beats" : `does ${deed.damage} to`} ${deed.all ? "each" : "one"} enemy${deed.test ? `, on 2d6 of ${deed.test} or less` : ""}${deed.way ? `, fighting ${deed.way.toLowerCase()}` : ""}`;
  if (deed.kind === "set") return `makes ${deed.score} ${deed.amount}`;
  if (!("amount" in deed)) return `refills ${deed.kind === "half" ? "half of " : ""}${deed.score}`;
  return `${isCost(deed) ? "−" : "+"}${deed.amount} ${deed.kind === "raise" ? "to the cap of " : ""}${deed.score}`;
}

function describeDeed(deed: Deed, gauges: Gauge[]): string {
  if (!("score" in deed) || isCost(deed) || deed.kind === "set") return describeDeedPlainly(deed);
  const gauge = gauges.find(({ name }) => sameName(name, deed.score));
  if (!gauge) return `no ${deed.score} on this sheet`;
  const { name, value, cap } = gauge;
  const asked = "amount" in deed ? deed.amount : refillOf(deed.kind, gauge);

  if (deed.kind === "raise" && cap) {
    // What follows it in the same use meets the new cap.
    cap.value += Number(asked) || 0;
    return `+${asked} ${cap.name} ${name}`;
  }
  const room = cap ? Math.max(0, cap.value - value) : Infinity;
  if (Number.isNaN(Number(asked))) return `+${asked} ${name}${cap ? `, up to ${cap.value}` : ""}`;
  const isCapped = room < Number(asked) || room === 0;
  return `+${Math.min(room, Number(asked))} ${name}${isCapped ? `: ${cap?.value} is your ${cap?.name}` : ""}`;
}

/** What using it would do just now. */
export function describeUse(hero: Hero, { use = [] }: ItemFacts): string {
  const gauges = use.length > 0 ? hero.gauges() : [];
  return use.map((deed) => describeDeed(deed, gauges)).join(", ");
}

export const describeItem = (item: ItemFacts): string =>
  joined([
    item.doses && counted(usesLeft(item), "dose"),
    describeWield(item.wield),
    // A note can put several conditions more shortly.
    ...(item.bonuses ?? []).filter(({ when }) => !when || !item.note).map(describeBonus),
    item.heals && `+${item.heals} for each section with no fight`,
    item.note,
  ]);

/** What is never used up and gives a bonus is a power, rather than something to wear. */
export function wearing({ lasts, wield }: Item, on: boolean): string {
  if (wield) return on ? "Wield" : "Put away";
  if (lasts) return on ? "Turn on" : "Turn off";
  return on ? "Wear" : "Take off";
}

/** For something that is not yet in a pack. */
export const describeFacts = (item: ItemFacts): string =>
  joined([item.group, ...(item.use ?? []).map(describeDeedPlainly), describeItem(item)]);
