import { LIMITS } from "../../limits.ts";
import { parseText, parseWholeNumber } from "../../parse.ts";
import { type Parsed, rejected, understood } from "../../parsed.ts";
import { plainKeys, shortened } from "../../words.ts";
import { AQ_LIMITS } from "./limits.ts";
import { STATS, type Stat } from "./stats.ts";

export interface Skill {
  name: string;
  /** 0 is untrained. */
  rank: number;
  stat: Stat;
  /** Null when the skill cannot be defaulted. */
  extraDice: number | null;
  baseCost: number;
}

const STAT = `(?:[\\s,;(]+(${STATS.join("|")})\\)?)?`;
const RANK_AFTER = new RegExp(
  `^(.*?[^\\s:=,;(-])${STAT}[\\s:=,;(-]*(?:rank\\s*)?(?<![\\d.])(\\d+)\\)?${STAT}[.,;]?$`,
  "i",
);
const BULLET = /^(?:[-*•·]|\d+[.)])\s+/;

/** A minus that touches its number, and not the name, is no mere dash. */
const NOT_A_RANK = /\s-\d+$|\d[.,]\d+$/;

function parseSkillLine(typed: string, stat: Stat): Parsed<Skill> {
  const line = plainKeys(typed).replace(BULLET, "");
  const [, words = "", statBefore, digits, statAfter] =
    (!NOT_A_RANK.test(line) && RANK_AFTER.exec(line)) || [];
  if (!digits || !/\p{L}/u.test(words))
    return rejected("it needs a name and then a whole rank, as in Riding 4.");
  if (/\d\s*[,;]/.test(words)) return rejected("put each skill on a line of its own.");
  if (/\bspeciali[sz]ation\b/i.test(words))
    return rejected("a specialisation belongs to its weapon. Tap that in the pack, then Edit.");
  const [name, rank] = [parseText(words, LIMITS.nameLength, true), parseWholeNumber(digits, AQ_LIMITS.rank)];
  if (!name.ok) return name;
  if (!rank.ok) return rank;
  const named = (statBefore ?? statAfter)?.toUpperCase() as Stat | undefined;
  return understood({ name: name.value, rank: rank.value, stat: named ?? stat, extraDice: 0, baseCost: 0 });
}

/** Reads lines like “Riding 4” or “Tracking: 7 PER”. `stat` is for those that name none. */
export function parseSkillLines(text: string, stat: Stat): Parsed<Skill[]> {
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > 2 * LIMITS.listLength) return rejected(`Keep this to ${LIMITS.listLength} skills.`);
  const skills: Skill[] = [];
  for (const [place, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const skill = line.length > LIMITS.lineLength ? rejected("it is too long.") : parseSkillLine(line, stat);
    if (!skill.ok) return rejected(`Line ${place + 1}, “${shortened(line.trim(), 30)}”: ${skill.message}`);
    skills.push(skill.value);
  }
  return skills.length > 0
    ? understood(skills)
    : rejected("Type or paste a skill to a line, as in Riding 4.");
}
