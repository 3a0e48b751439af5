import { type Narrator } from "../narrator.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { type Gauge, gaugeNamed, type Hero } from "./hero.ts";
import { type Bonus, type Item, type ItemFacts } from "./item.ts";

/** What the moves that both games share need of a game. Each function says what it did. */
export interface HeroTurn extends Narrator, Hero {
  /** Why no score of theirs can change. */
  whyGone(): Refusal | undefined;
  /** A cap or a floor is explained, and never refused. */
  change(score: string, by: number): void;
  raiseCap(score: string, by: number): void;
  setPurse(amount: number): void;
  startEffect(name: string, bonus: Bonus, rounds: number | null): void;
  cure(poison: string | undefined): void;
  /** It has come into the pack, or more of it has. */
  found(name: string): void;
  /** If this is the game's food, it adds to that and gives how much there now is. */
  addFood(facts: ItemFacts): number | undefined;
  /** It has been edited, and had this name before. */
  edited(item: Item, name: string): void;
}

export const itemIn = ({ card }: Hero, id: number): Item =>
  card.pack.find((item) => item.id === id) ?? refuse("missing", "That is no longer in your pack.");

export const gaugeIn = (hero: Hero, score: string): Gauge =>
  gaugeNamed(hero, score) ?? refuse("missing", `This sheet has no score called ${score}.`);
