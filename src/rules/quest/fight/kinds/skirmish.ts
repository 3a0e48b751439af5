import { sum } from "../../../dice/roll.ts";
import { type FORCES } from "../../way.ts";
import { plainHarm, theirsUp } from "../bout.ts";
import { type Blow, type Kind, type Landed, type Sentence, type Turn, theirName, totalIn } from "./kind.ts";

/* Two forces compare their numbers, and one die says who loses how many. */

function forceOf({ bout, now }: Turn): (typeof FORCES)[number] {
  const lead = (now.ours[0] as number) - sum(theirsUp(bout, now).map((place) => now.theirs[place] as number));
  return lead > 0 ? "larger" : lead < 0 ? "smaller" : "equal";
}

export const skirmish: Kind = {
  name: "A skirmish of armies",
  hint: "One die decides, and favours the larger force.",
  figures: ["life"],
  allows: [],
  turns: () => 1,
  sees: forceOf,
  play(turn, chance) {
    const { bout, now } = turn;
    const [force, target] = [forceOf(turn), theirsUp(bout, now)[0] as number];
    const die = chance({ count: 1, purpose: "The skirmish" });
    const loss = die.read((face) => bout.way.losses?.[force][face - 1] ?? 0);
    const blow: Blow =
      loss > 0
        ? { to: "theirs", place: target, harm: plainHarm(loss) }
        : { to: "ours", place: 0, harm: plainHarm(Math.abs(loss)) };
    const tell = ({ amount }: Landed): Sentence => {
      const upshot = loss > 0 ? `${theirName(bout, target)} loses ${amount}` : `You lose ${amount}`;
      return {
        text: `Your force is ${force}, and the die is ${totalIn(die)}. ${upshot}.`,
        headline: upshot,
        tone: loss > 0 ? "hit" : "hurt",
      };
    };
    return [{ dice: [die], blows: [blow], tell }];
  },
};
