import { attack } from "../aq/combat/attack/attack.ts";
import { type Attack } from "../aq/combat/attack/attack-plan.ts";
import { type Frenzy, frenzy } from "../aq/combat/attack/frenzy.ts";
import { landHit } from "../aq/combat/attack/hits.ts";
import { breakFree } from "../aq/combat/grapple/escape.ts";
import { type Combatant, defenceValue } from "../aq/combat/model/combatant.ts";
import { release } from "../aq/combat/model/hands.ts";
import { whyNoFight, whyOutOfPlay } from "../aq/combat/model/hindrances.ts";
import {
  addPrompt,
  combatantIn,
  groupOf,
  type Hit,
  holdOn,
  listedIn,
  meleeOf,
  UNAIMED,
} from "../aq/combat/model/scene.ts";
import { nameOf, owning, whose } from "../aq/combat/model/sentences.ts";
import { STYLE_TERMS, type Style } from "../aq/core/styles.ts";
import { doesHit, type NATURAL_HIT, type NATURAL_MISS } from "../aq/core/to-hit.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { figure, listed } from "../words.ts";
import { nextAttackers, noteActed } from "./order.ts";
import { cardIn, combatContext, type TableContext } from "./table.ts";

/** An attack that a player rolled on their own phone. */
export interface Report {
  by: number;
  target: number;
  style: Style;
  total: number;
  /** Doubled already, if it was a natural 20. Null for a grapple. */
  damage: number | null;
  natural?: typeof NATURAL_MISS | typeof NATURAL_HIT;
  limb?: boolean;
}

/** Any face that is neither a natural 1 nor a natural 20. */
const PLAIN_FACE = 10;

/** Undefined while the target's defence is unknown. */
export function reportHits(
  target: Combatant,
  style: Style,
  total: number,
  natural: Report["natural"],
): boolean | undefined {
  const face = natural ?? PLAIN_FACE;
  return doesHit(face, total - face, defenceValue(target, style));
}

export function reportAttack(
  context: TableContext,
  { by, target: at, style, total, damage, natural, limb }: Report,
): string {
  const { state } = context;
  const [card, target] = [cardIn(state, by), listedIn(state, at)];
  refuseIf(whyNoFight(state, card) ?? whyOutOfPlay(target));
  release(combatContext(context), card, style === "grapple" ? at : undefined);
  const defence = defenceValue(target, style);
  const isHit = reportHits(target, style, total, natural);
  const against = `${whose(target)} ${STYLE_TERMS[style].defence}${defence === null ? "" : ` ${defence}`}`;
  const verdict = isHit === undefined ? "is against" : isHit ? "hits" : "misses";
  context.say(
    `${owning(card, natural ? `natural ${natural}` : figure(total))} ${verdict} ${against}.`,
    isHit ? "hit" : undefined,
    { headline: isHit ? "Hit" : isHit === false ? "Miss" : "The GM’s call" },
  );
  const hit: Hit = {
    target: at,
    damage: style === "grapple" ? null : damage,
    limb,
    delivery: { ...UNAIMED, style, source: by },
  };
  if (isHit) landHit(combatContext(context), hit);
  if (isHit === undefined) addPrompt(state, { kind: "hit", total, hit });
  noteActed(context, [by]);
  return owning(card, "attack");
}

export function frenzyAtTable(context: TableContext, move: Frenzy): string {
  const biters = nextAttackers(context.state, groupOf(context.state, move.who), move.bites);
  noteActed(context, biters);
  return frenzy(combatContext(context), { ...move, biters });
}

export function breakFreeAtTable(context: TableContext, move: Parameters<typeof breakFree>[1]): string {
  noteActed(context, [move.who]);
  return breakFree(combatContext(context), move);
}

/** For whatever the table did not see them do. */
export function markActed(context: TableContext, { who, acted }: { who: number[]; acted: boolean }): string {
  const { state } = context;
  meleeOf(state);
  const names = listed(who.map((id) => nameOf(listedIn(state, id))));
  if (acted) noteActed(context, who);
  else state.acted = state.acted.filter((id) => !who.includes(id));
  context.say(`${names} ${who.length > 1 ? "have" : "has"} ${acted ? "acted" : "yet to act"}.`);
  return acted ? "Acted" : "Yet to act";
}

export function markAway(
  { state, say }: TableContext,
  { who, away }: { who: number; away: boolean },
): string {
  const { name } = cardIn(state, who);
  meleeOf(state);
  if (away && holdOn(state, who)) refuse("held", `${name} is held, and cannot leave.`);
  state.away = [...state.away.filter((id) => id !== who), ...(away ? [who] : [])];
  if (away) for (const hold of state.holds) hold.holders = hold.holders.filter((holder) => holder !== who);
  say(`${name} ${away ? "leaves" : "joins"} the melee.`);
  return `${name} ${away ? "flees" : "joins"}`;
}

export function attackAtTable(context: TableContext, move: Attack): string {
  attack(combatContext(context), move);
  noteActed(context, move.attackers);
  return `${move.arm.name} at ${nameOf(combatantIn(context.state, move.target ?? null))}`;
}
