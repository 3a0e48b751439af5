import { itemLabel } from "../../pack/item.ts";
import { writeMoney } from "../../pack/money.ts";
import { counted, figure, listed } from "../../words.ts";
import { type GearFacts } from "../core/gear.ts";
import { type Harm } from "../core/harm.ts";
import { type OwnSpell } from "../core/spell.ts";
import { type Style } from "../core/styles.ts";
import { type Hit } from "./model/scene.ts";

/** One thing that another phone can give a character. */
export type GiftPart =
  | { kind: "spell"; spell: OwnSpell }
  | { kind: "heal" | "hours"; amount: number }
  | { kind: "cure" }
  /** It becomes a note. */
  | { kind: "clue"; text: string }
  /** Only format 2's tables gave this and the next. It is before any shields, and with a `poison` or a `shock`, it is a creature's attack. */
  | ({ kind: "damage"; damage: number; style: Style | null; su: number | null } & Pick<
      Hit,
      "poison" | "shock" | "attackRoll"
    >)
  | { kind: "poison"; harm: Harm }
  | { kind: "item"; item: GearFacts }
  | { kind: "cents" | "experience"; amount: number };

/** One part, or several. Each of those has an id of its own, so that none is taken twice whatever it comes with. */
export type AqGift = GiftPart | { kind: "several"; parts: { id: string; what: GiftPart }[] };

export function describeGift(what: AqGift): string {
  if (what.kind === "several") return listed(what.parts.map((part) => describeGift(part.what)));
  if (what.kind === "spell") return `The spell ${what.spell.name}, for ${what.spell.cost} SU`;
  if (what.kind === "poison") return what.harm.name;
  if (what.kind === "item") return itemLabel(what.item);
  if (what.kind === "heal") return `${what.amount} DP healed`;
  if (what.kind === "hours") return `${counted(what.amount, "hour")} passed`;
  if (what.kind === "cure") return "a cure for poison";
  if (what.kind === "clue") return "a clue";
  if (what.kind !== "damage")
    return what.kind === "cents" ? writeMoney(what.amount) : `${figure(what.amount)} experience`;
  const carries = what.poison?.name ?? (what.shock && "a shock");
  return `${figure(what.damage)} ${what.su === null ? "" : "magical "}damage${carries ? `, with ${carries}` : ""}`;
}
