import { asking, type Narrator } from "../../../narrator.ts";
import { figure } from "../../../words.ts";
import { type Effect } from "../../core/effect.ts";
import { halved } from "../../core/harm.ts";
import { type Stat } from "../../core/stats.ts";
import { drain } from "../harm/damage.ts";
import { poisonsIn } from "../harm/poisons.ts";
import { type RollTerms, rollStatCheck } from "../model/checks.ts";
import { type Combatant, isInPlay } from "../model/combatant.ts";
import { dispel } from "../model/effects.ts";
import { type CombatContext } from "../model/scene.ts";
import { nameOf } from "../model/sentences.ts";

interface Course {
  who: Combatant;
  stat: Stat;
  from: number;
  rounds: number;
  /** What its latest round had to say. */
  lines: Parameters<Narrator["say"]>[];
}

/** The work of poisons over a stretch of time. Each is told in short: one sentence for all its rounds, and then the last. */
export class PoisonCourse {
  private readonly courses = new Map<Effect, Course>();
  private readonly context: CombatContext;
  private readonly rounds: number;
  private readonly terms: RollTerms;

  /** The GM's modifier holds for every check, and stress for the first only. */
  constructor(context: CombatContext, rounds: number, terms: RollTerms) {
    this.context = context;
    this.rounds = rounds;
    this.terms = terms;
  }

  actOn(who: Combatant, round: number): void {
    for (const [place, { trait, effect }] of poisonsIn(who).entries()) {
      if (who.condition === "dead") return;
      const { stat, resistDice, loss } = trait;
      const current = who.stats[stat]?.current ?? 0;
      const course = this.courses.get(effect) ?? { who, stat, from: current, rounds: 0, lines: [] };
      this.courses.set(effect, Object.assign(course, { rounds: course.rounds + 1, lines: [] }));
      const context = asking(
        { ...this.context, say: (...line: Course["lines"][number]) => void course.lines.push(line) },
        this.rounds > 1 ? `${effect.name}, round ${round}` : effect.name,
      );
      const stress = this.terms.stress && round === 1 && place === 0 && who.kind === "adventurer";
      const terms = { modifier: this.terms.modifier, stress };
      if (resistDice && rollStatCheck(context, who, { kind: "resist", stat }, resistDice, terms))
        dispel(context, who, (each) => each === effect);
      else drain(context, who, stat, loss === "half" ? current - halved(current) : 1, trait);
      if (round === this.rounds || !isInPlay(who) || !who.effects.includes(effect)) this.tell(effect, course);
    }
  }

  /** Tells of those that something else has cut short. */
  finish(): void {
    for (const [effect, course] of this.courses) this.tell(effect, course);
  }

  private tell(effect: Effect, { who, stat, from, rounds, lines }: Course): void {
    const { say } = this.context;
    this.courses.delete(effect);
    if (rounds > 1)
      say(
        `${effect.name} works on ${nameOf(who)} for ${figure(rounds)} rounds, from ${stat} ${from}. In the last of them:`,
      );
    for (const line of lines) say(...line);
  }
}
