import { writeMoney } from "../../pack/hero.ts";
import { itemLabel } from "../../pack/item.ts";
import { addItem } from "../../pack/stock.ts";
import { refuse } from "../../refusal.ts";
import { figure } from "../../words.ts";
import { suffer, takeHit } from "../combat/gm-word.ts";
import type { Hit } from "../combat/scene.ts";
import { UNAIMED } from "../combat/scene.ts";
import type { GearFacts } from "../core/gear.ts";
import type { Harm } from "../core/harm.ts";
import { AQ_LIMITS } from "../core/limits.ts";
import type { Style } from "../core/styles.ts";
import { editSpell } from "./card.ts";
import type { AqTurn, OwnSpell } from "./character.ts";
import { YOU } from "./character.ts";
import { asHero } from "./hero-turn.ts";
import { changeSupply } from "./supplies.ts";
/** What another phone can hand to a character. */
export type Present =
  | { kind: "spell"; spell: OwnSpell }
  /** Before any shields. With a `poison` or a `shock`, it is a creature's attack. */
  | ({ kind: "damage"; damage: number; style: Style | null; su: number | null } & Pick<
      Hit,
      "poison" | "shock" | "attackRoll"
    >)
  | { kind: "poison"; harm: Harm }
  | { kind: "item"; item: GearFacts }
  | { kind: "cents" | "experience"; amount: number };

export function describePresent(what: Present): string {
  if (what.kind === "spell") return `The spell ${what.spell.name}, for ${what.spell.cost} SU`;
  if (what.kind === "poison") return what.harm.name;
  if (what.kind === "item") return itemLabel(what.item);
  if (what.kind !== "damage")
    return what.kind === "cents" ? writeMoney(what.amount) : `${figure(what.amount)} experience`;
  const carries = what.poison?.name ?? (what.shock && "a shock");
  return `${figure(what.damage)} ${what.su === null ? "" : "magical "}damage${carries ? `, with ${carries}` : ""}`;
}

function take(turn: AqTurn, what: Present): void {
  if (what.kind === "spell") editSpell(turn, { to: what.spell });
  else if (what.kind === "poison") suffer(turn, { who: YOU, harm: what.harm, delivery: UNAIMED });
  else if (what.kind === "item") asHero(turn, (hero) => addItem(hero, what));
  else if (what.kind === "damage") {
    const { kind: _kind, style, su, ...hit } = what;
    takeHit(turn, { ...hit, target: YOU, delivery: { ...UNAIMED, style, su } });
  } else changeSupply(turn, what.kind, what.amount);
}

/** It is remembered as part of the move, so Undo lets it be taken again. */
export function receive(turn: AqTurn, { id, what }: { id: string; what: Present }): string {
  const { character } = turn;
  const { received = [] } = character;
  if (received.includes(id)) refuse("duplicate", "This sheet has taken that already.");
  character.received = [...received, id].slice(-AQ_LIMITS.presents);
  turn.say(`From another phone: ${describePresent(what)}.`);
  take(turn, what);
  return describePresent(what);
}
