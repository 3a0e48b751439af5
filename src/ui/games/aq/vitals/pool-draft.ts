import { type Character } from "../../../../rules/aq/character/character.ts";
import { correctedPool } from "../../../../rules/aq/character/corrections.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { type Pool } from "../../../../rules/aq/core/stats.ts";
import { type Range } from "../../../../rules/limits.ts";
import { type Field } from "../../../kit/forms/field.ts";
import { cappedField, figureField } from "../../../kit/forms/figures.ts";

interface PoolDraft {
  max: Field<number>;
  current: Field<number>;
  /** Only what the player typed. */
  pool(): Partial<Pool>;
}

export function poolDraft(character: Character, name: "dp" | "su", maxRange: Range): PoolDraft {
  const max = figureField(() => character[name].max, maxRange);
  const follows = (): number => correctedPool(character, name, { max: max.named }).current;
  const current = cappedField(follows, AQ_LIMITS.points, max, "the maximum");
  return { max, current, pool: () => ({ current: current.named, max: max.named }) };
}
