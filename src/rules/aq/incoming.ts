import { rollNotation } from "../dice/evaluate.ts";
import { notationRange, termsOf } from "../dice/notation.ts";
import { clamp } from "../limits.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { counted, figure } from "../words.ts";
import { type AqTurn, type Character, type Delivery, defenceValue, whyDead } from "./character.ts";
import { type CreatureAttack, defenceOf } from "./creature.ts";
import { type Addend, modifiersOn, totalOf, type Who } from "./effect.ts";
import { releaseForThrow, seize } from "./grapple.ts";
import { harmSelf, poison } from "./harm.ts";
import { type Foe, foeOf, foesIn, groupOf, hurtFoe, isUp, whyFoeCannotAttack } from "./opponents.ts";
import { describeSum, gmAddend } from "./sums.ts";
import { AQ_LIMITS, STYLE_TERMS, type Style } from "./terms.ts";
import { hitChance, hits, NATURAL_HIT } from "./to-hit.ts";
import { halved, hurtAttacker, isProtected, screen, soak } from "./wards.ts";

/** Damage that is known already, on its way through the character's protection. */
export interface Hit {
  amount: number;
  delivery: Delivery;
  attack?: CreatureAttack;
  attackRoll?: number;
}

function receive(turn: AqTurn, { amount, delivery, attack, attackRoll }: Hit): void {
  if (attack?.shock) {
    const shock = { name: attack.name, resist: attack.shock, blow: { damage: String(amount) } };
    harmSelf(turn, shock, delivery, attackRoll);
    return;
  }
  const { fate, halvings } = screen(turn, delivery, true, attackRoll);
  if (fate === "reflected") hurtAttacker(turn, delivery, halved(amount, halvings));
  const taken = fate === "lands" ? soak(turn, delivery, halved(amount, halvings)) : 0;
  if (taken > 0 && attack?.poison) poison(turn, attack.poison);
}

export function takeHit(turn: AqTurn, hit: Hit): string {
  refuseIf(whyDead(turn.state));
  receive(turn, hit);
  return `${hit.amount} damage`;
}

export function beThrown(turn: AqTurn, { feet, damage }: { feet: number; damage: number }): string {
  const source = releaseForThrow(turn, feet);
  receive(turn, { amount: damage, delivery: { style: "grapple", su: null, source, outside: false } });
  return "Thrown";
}

export interface IncomingAttack {
  /** One entry for each attack: an opponent's id, or null for someone not on the sheet. */
  attackers: (number | null)[];
  attack: CreatureAttack;
  modifier?: number;
  outside?: boolean;
}

const bonusesOf = (foe: Foe | undefined, style: Style, against: Who, modifier?: number): Addend[] => [
  { name: STYLE_TERMS[style].modifier, amount: foe?.creature.modifiers[style] ?? 0 },
  ...modifiersOn(foe?.opponent.effects ?? [], "hit", style, against),
  { name: "modifier", amount: modifier ?? 0 },
];

function attackersIn(character: Character, { attackers }: IncomingAttack): (Foe | undefined)[] {
  return attackers.map((id) => (id === null ? undefined : foeOf(character, id)));
}

/** The chance that each attack hits, averaged where attackers differ. */
export function incomingChance(character: Character, move: IncomingAttack): number {
  const { style } = move.attack;
  const chances = attackersIn(character, move).map((foe) =>
    hitChance(totalOf(bonusesOf(foe, style, "self", move.modifier)), defenceValue(character, style)),
  );
  return chances.reduce((all, chance) => all + chance / chances.length, 0);
}

interface Swing {
  foe: Foe | undefined;
  face: number;
  extraDamage: number;
}

function rollSwings(turn: AqTurn, move: IncomingAttack): Swing[] {
  const { name, style } = move.attack;
  const foes = attackersIn(turn.state, move);
  for (const foe of foes) {
    const objection = foe && whyFoeCannotAttack(foe);
    if (objection) refuse("not-allowed", objection);
  }
  const defence = defenceValue(turn.state, style);
  const { faces } = turn.roll({
    count: foes.length,
    sides: 20,
    purpose: `${name} to hit you`,
    eachFace: true,
  });
  const swings = faces.map((face, place) => {
    const foe = foes[place];
    const extraDamage = totalOf(modifiersOn(foe?.opponent.effects ?? [], "damage", style, "self"));
    return { foe, face, extraDamage, addends: bonusesOf(foe, style, "self", move.modifier) };
  });
  const landed = swings.filter(({ face, addends }) => hits(face, totalOf(addends), defence));
  const against = `your ${STYLE_TERMS[style].defence} ${defence}`;
  const [only] = swings;
  turn.say(
    only && swings.length === 1
      ? `${only.foe ? `${only.foe.name}, ` : ""}${name}: ${describeSum(only.face, only.addends)} ${landed.length ? "hits" : "misses"} ${against}.`
      : `${name}: ${landed.length} of ${swings.length} attacks hit ${against}.`,
  );
  return landed;
}

/** The damage of several hits as one figure, in one handful for the plain hits and one for the criticals. */
function rollHitDamage(turn: AqTurn, { name, damage }: CreatureAttack, swings: Swing[]): number {
  const criticals = swings.filter(({ face }) => face === NATURAL_HIT).length;
  const plain = rollNotation(turn, damage, `${name} damage`, swings.length - criticals);
  const doubled = 2 * rollNotation(turn, damage, `${name} damage, to be doubled`, criticals);
  const amount = clamp(plain + doubled + (swings[0]?.extraDamage ?? 0), AQ_LIMITS.points);
  turn.say(
    `${figure(amount)} damage${criticals ? `, with ${counted(criticals, "natural 20")} doubled` : ""}.`,
  );
  return amount;
}

export function incomingAttack(turn: AqTurn, move: IncomingAttack): string {
  const { state } = turn;
  const { attack, outside = false } = move;
  refuseIf(whyDead(state));
  const landed = rollSwings(turn, move);
  if (attack.style === "grapple") {
    for (const { foe } of landed) seize(turn, foe?.opponent.id ?? null);
    return "Their grapple";
  }
  const alike =
    !isProtected(state) &&
    !attack.shock &&
    notationRange(termsOf(attack.damage)).min >= 0 &&
    landed.every(({ extraDamage }) => extraDamage === 0);
  for (const swings of alike ? [landed] : landed.map((swing) => [swing])) {
    const [first] = swings;
    if (!first || state.condition === "dead") break;
    const delivery = { style: attack.style, su: null, source: first.foe?.opponent.id ?? null, outside };
    receive(turn, { amount: rollHitDamage(turn, attack, swings), delivery, attack, attackRoll: first.face });
  }
  return "Their attack";
}

export function frenzyChance(foe: Foe, modifier = 0): number {
  const style = foe.creature.attacks[0]?.style ?? "hand";
  return hitChance(
    totalOf(bonusesOf(foe, style, foe.opponent.id, modifier)),
    defenceOf(foe.creature, style) ?? Number.POSITIVE_INFINITY,
  );
}

/** Each biter goes for the next one in its shoal. The GM says how many bite. */
export function frenzy(
  turn: AqTurn,
  { id, bites, modifier }: { id: number; bites: number; modifier?: number },
): string {
  const group = groupOf(turn.state, id);
  const shoal = foesIn(group).filter(isUp);
  const [attack] = group.creature.attacks;
  if (!attack || shoal.length < 2) return refuse("lacking", "It takes two to bite each other.");
  const defence = defenceOf(group.creature, attack.style);
  const { faces } = turn.roll({ count: bites, sides: 20, purpose: "Frenzy", eachFace: true });
  const landed = faces.flatMap((face, bite) => {
    const prey = shoal[(bite + 1) % shoal.length];
    const addends = [
      ...bonusesOf(shoal[bite % shoal.length], attack.style, prey?.opponent.id ?? null),
      gmAddend(modifier),
    ];
    return prey && hits(face, totalOf(addends), defence) ? [{ prey, face }] : [];
  });
  turn.say(`Frenzy: ${landed.length} of ${counted(bites, "bite")} on each other hit.`);
  for (const { prey, face } of landed) {
    hurtFoe(turn, prey, rollHitDamage(turn, attack, [{ foe: undefined, face, extraDamage: 0 }]));
  }
  return "Frenzy";
}
