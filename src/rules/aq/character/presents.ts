import { LIMITS } from "../../limits.ts";
import { writeMoney } from "../../pack/hero.ts";
import { itemLabel } from "../../pack/item.ts";
import { addItem } from "../../pack/stock.ts";
import { refuse } from "../../refusal.ts";
import { figure, listed, shortened } from "../../words.ts";
import { suffer, takeHit } from "../combat/gm-word.ts";
import { type CombatTurn, type Hit, UNAIMED } from "../combat/scene.ts";
import { type GearFacts } from "../core/gear.ts";
import { type Harm } from "../core/harm.ts";
import { AQ_LIMITS } from "../core/limits.ts";
import { type Style } from "../core/styles.ts";
import { editSpell } from "./card.ts";
import { type AqTurn, type Character, type OwnSpell, YOU } from "./character.ts";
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

/** Several at once. Each has an id of its own, so that none is taken twice whatever it comes with. */
export interface Bundle {
  kind: "several";
  parts: { id: string; what: Present }[];
}

export function describePresent(what: Present | Bundle): string {
  if (what.kind === "several") return listed(what.parts.map((part) => describePresent(part.what)));
  if (what.kind === "spell") return `The spell ${what.spell.name}, for ${what.spell.cost} SU`;
  if (what.kind === "poison") return what.harm.name;
  if (what.kind === "item") return itemLabel(what.item);
  if (what.kind !== "damage")
    return what.kind === "cents" ? writeMoney(what.amount) : `${figure(what.amount)} experience`;
  const carries = what.poison?.name ?? (what.shock && "a shock");
  return `${figure(what.damage)} ${what.su === null ? "" : "magical "}damage${carries ? `, with ${carries}` : ""}`;
}

/** Through the victim's own shields and checks. */
export function afflict(turn: CombatTurn, who: number, what: Present & { kind: "damage" | "poison" }): void {
  if (what.kind === "poison") suffer(turn, { who, harm: what.harm, delivery: UNAIMED });
  else {
    const { kind: _kind, style, su, ...hit } = what;
    takeHit(turn, { ...hit, target: who, delivery: { ...UNAIMED, style, su } });
  }
}

function take(turn: AqTurn, what: Present): void {
  if (what.kind === "spell") editSpell(turn, { to: what.spell });
  else if (what.kind === "item") asHero(turn, (hero) => addItem(hero, what));
  else if (what.kind === "damage" || what.kind === "poison") afflict(turn, YOU, what);
  else changeSupply(turn, what.kind, what.amount);
}

export const untakenParts = (
  { received = [] }: Character,
  { id, what }: { id: string; what: Present | Bundle },
): Bundle["parts"] =>
  (what.kind === "several" ? what.parts : [{ id, what }]).filter((part) => !received.includes(part.id));

/** It is remembered as part of the move, so Undo lets it be taken again. */
export function receive(turn: AqTurn, gift: { id: string; what: Present | Bundle }): string {
  const { character } = turn;
  const { received = [] } = character;
  const parts = untakenParts(character, gift);
  if (parts.length === 0) refuse("duplicate", "This sheet has taken that already.");
  character.received = [...received, ...parts.map(({ id }) => id)].slice(-AQ_LIMITS.presents);
  const words = describePresent({ kind: "several", parts });
  turn.say(`From another phone: ${shortened(words, LIMITS.lineLength)}.`);
  for (const [place, { what }] of parts.entries())
    if (place === 0 || character.condition !== "dead") take(turn, what);
  return words;
}
