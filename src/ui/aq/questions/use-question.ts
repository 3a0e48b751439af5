import { useMemo } from "preact/hooks";
import { type Character, type Prompt, whyNotAwake } from "../../../rules/aq/character.ts";
import { resistanceOf } from "../../../rules/aq/harm.ts";
import { findFoe } from "../../../rules/aq/opponents.ts";
import { AQ_LIMITS } from "../../../rules/aq/terms.ts";
import { numberField } from "../../forms/field.ts";
import { termFields } from "../RollTerms.tsx";
import type { AqSession } from "../session.ts";
import { consciousnessQuestion, deathNotice, defaultQuestion, escapeQuestion } from "./own-rolls.tsx";
import { hitQuestion, ownResistance, theirResistance } from "./prompts.tsx";
import type { Question } from "./question.tsx";

/** The most pressing of the rolls and answers that the character is waiting for. */
export function useQuestion(session: AqSession): Question | undefined {
  const { state } = session.sheet.value;
  const prompt = state.owed === "stay" ? undefined : state.prompts[0];
  // A modifier or stress belongs to one roll, so each question gets fresh fields.
  const fields = useMemo(
    () => ({ ...termFields(), theirStat: numberField(knownStat(state, prompt), AQ_LIMITS.stat) }),
    [prompt?.id, state.owed, state.held?.failedTries],
  );
  if (prompt?.kind === "hit") return hitQuestion(session, prompt);
  if (prompt) return (prompt.victim === "self" ? ownResistance : theirResistance)(session, prompt, fields);
  if (state.condition === "dead") return deathNotice(session);
  if (state.owed) return consciousnessQuestion(session, fields);
  if (state.held && !whyNotAwake(state)) return escapeQuestion(session, fields);
  return defaultQuestion(session);
}

function knownStat(character: Character, prompt: Prompt | undefined): number | null {
  if (prompt?.kind !== "resist") return null;
  return findFoe(character, prompt.victim)?.opponent.stats[resistanceOf(prompt).stat] ?? null;
}
