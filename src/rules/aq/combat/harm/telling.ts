import { sum } from "../../../dice/roll.ts";
import { type Narrator } from "../../../narrator.ts";
import { capitalised, figure, listed } from "../../../words.ts";
import { type Adventurer } from "../model/combatant.ts";
import { type Hit } from "../model/scene.ts";
import { nameOf } from "../model/sentences.ts";
import { throughArmour, wardOf } from "./wards.ts";
/* What comes at a character who is on their player's own sheet is read out, and nothing is rolled for them here. */

/** How each such line begins. */
export const TELL = "Tell ";

export const tell = ({ say }: Narrator, who: Adventurer, words: string): void =>
  say(`${TELL}${nameOf(who)}: ${words}.`, undefined, { headline: capitalised(words) });

/** Each hit is told by itself, as shields and armour meet them one by one. */
export function tellHits(context: Narrator, who: Adventurer, hits: Hit[]): void {
  const [{ poison, shock, delivery }] = hits as [Hit];
  const amounts = hits.map(({ damage }) => damage ?? 0);
  // It never comes to death, which only the player can say.
  who.dp.current = Math.max(0, who.dp.current - sum(amounts.map((amount) => throughArmour(who, amount))));
  const damage = `${figure(sum(amounts))} ${delivery.su === null ? "" : "magical "}damage${hits.length > 1 ? `, in hits of ${listed(amounts.map(figure))}` : ""}`;
  const dice = wardOf(who, "deflect") ? hits.flatMap(({ attackRoll }) => attackRoll ?? []) : [];
  tell(
    context,
    who,
    [
      damage,
      shock && "as a shock",
      poison && `and ${poison.name.toLowerCase()}`,
      dice.length > 0 && `with ${listed(dice.map(String))} for Deflect to beat`,
    ]
      .filter(Boolean)
      .join(", "),
  );
}
