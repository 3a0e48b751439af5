import { LIMITS } from "../../limits.ts";
import { parseText, parseWholeNumber } from "../../parse.ts";
import { type Parsed, rejected, understood } from "../../parsed.ts";
import { plainKeys, sameName, shortened } from "../../words.ts";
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

const STAT = `(?:[\\s,;(]+(${STATS.join("|")})\\b\\)?)?`;
/** A name and a rank, and then perhaps the base cost that a printed sheet has in its next column. */
const SKILL = new RegExp(
  String.raw`[\s,;]*((?:\D|\d+-(?=\D))*?[^\d\s:=,;(+-])${STAT}[\s:=,;(+-]*(?:rank\s*)?(\d+)\)?${STAT}(?:[\s,;]+(\d+)(?![\s)]*\d))?${STAT}[.,;\s]*`,
  "giy",
);

const BULLET = /^(?:[-*•·]|\d+[.)])\s+/;
/** A minus that touches its number, and not the name, is no mere dash. */
const NOT_A_RANK = /\s-\d|\d[.,]\d/;
/** A second number up to this could as well be the rank. */
const USUAL_RANK = 20;

function readSkill(
  [, words = "", before, digits = "", after, cost = "0", last]: string[],
  stat: Stat,
): Parsed<Skill> {
  if (/\bspeciali[sz]ation\b/i.test(words))
    return rejected("a specialisation belongs to its weapon. Tap that in the pack, then Edit.");
  if (Number(cost) > 0 && Number(cost) <= USUAL_RANK)
    return rejected(`either ${digits} or ${cost} could be the rank. Keep only the rank.`);
  const name = parseText(words, LIMITS.nameLength, true);
  const [rank, baseCost] = [
    parseWholeNumber(digits, AQ_LIMITS.rank),
    parseWholeNumber(cost, AQ_LIMITS.points),
  ];
  if (!name.ok) return name;
  if (!rank.ok) return rank;
  if (!baseCost.ok) return baseCost;
  const named = (before ?? after ?? last)?.toUpperCase() as Stat | undefined;
  return understood({
    name: name.value,
    rank: rank.value,
    stat: named ?? stat,
    extraDice: 0,
    baseCost: baseCost.value,
  });
}

const EXTRA_DICE = /[\s,;(]+(?:\+\s*(\d)\s*(?:d6?|die|dice)|(no default))\)?\.?\s*$/i;

export const writeSkill = ({ name, rank, stat, extraDice }: Skill): string =>
  `${name} ${rank} ${stat}${extraDice === null ? " no default" : extraDice ? ` +${extraDice} ${extraDice > 1 ? "dice" : "die"}` : ""}`;

function parseSkillLine(typed: string, stat: Stat, known: readonly Skill[]): Parsed<Skill[]> {
  const [, extra, never] = EXTRA_DICE.exec(plainKeys(typed)) ?? [];
  const line = plainKeys(typed).replace(BULLET, "").replace(EXTRA_DICE, "");
  const found = NOT_A_RANK.test(line) ? [] : [...line.matchAll(SKILL)];
  if (found.map(([all]) => all).join("") !== line || found.some(([, words = ""]) => !/\p{L}/u.test(words)))
    return rejected("it needs a name and then a whole rank, as in Riding 4.");
  const skills: Skill[] = [];
  for (const each of found) {
    const like = known.find(({ name }) => sameName(name, each[1]?.trim() ?? ""));
    const skill = readSkill(each, like?.stat ?? stat);
    if (!skill.ok) return skill;
    const extraDice = never ? null : extra ? Number(extra) : like ? like.extraDice : 0;
    skills.push({ ...skill.value, extraDice, baseCost: skill.value.baseCost || (like?.baseCost ?? 0) });
  }
  return understood(skills);
}

/** Reads lines like “Riding 4” or “Tracking: 7 PER +1 die”. What a line leaves out is as a `known` skill of its name has it, or else `stat`. */
export function parseSkillLines(text: string, stat: Stat, known: readonly Skill[] = []): Parsed<Skill[]> {
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > 2 * LIMITS.listLength) return rejected(`Keep this to ${LIMITS.listLength} skills.`);
  const skills: Skill[] = [];
  for (const [place, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const read =
      line.length > LIMITS.lineLength ? rejected("it is too long.") : parseSkillLine(line, stat, known);
    if (!read.ok) return rejected(`Line ${place + 1}, “${shortened(line.trim(), 30)}”: ${read.message}`);
    skills.push(...read.value);
  }
  return skills.length > 0
    ? understood(skills)
    : rejected("Type or paste a skill to a line, as in Riding 4.");
}
