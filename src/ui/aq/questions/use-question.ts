import { useMemo } from "preact/hooks";
import { YOU } from "../../../rules/aq/character/character.ts";
import { whyNotAwake } from "../../../rules/aq/combat/hindrances.ts";
import { resistanceOf } from "../../../rules/aq/combat/resistance.ts";
import type { Prompt } from "../../../rules/aq/combat/scene.ts";
import { combatantIn, holdOn, type Scene } from "../../../rules/aq/combat/scene.ts";
import { AQ_LIMITS } from "../../../rules/aq/core/limits.ts";
import { numberField } from "../../forms/field.ts";
import { termFields } from "../RollTerms.tsx";
import type { AqSession } from "../session.ts";
import { characterOf } from "../session.ts";
import { consciousnessQuestion, deathNotice, defaultQuestion, escapeQuestion } from "./own-rolls.tsx";
import { hitQuestion, ownResistance, theirResistance } from "./prompts.tsx";
import type { Question } from "./question.tsx";

/** The most pressing of the rolls and answers that the character is waiting for. */
export function useQuestion(session: AqSession): Question | undefined {
  const character = characterOf(session);
  const hold = holdOn(session.state, YOU);
  const prompt = character.owed === "stay" ? undefined : session.state.prompts[0];
  // A modifier or stress belongs to one roll, so each question gets fresh fields.
  const fields = useMemo(
    () => ({ ...termFields(), theirStat: numberField(knownStat(session.state, prompt), AQ_LIMITS.stat) }),
    [prompt?.id, character.owed, hold?.failedTries],
  );
  if (prompt?.kind === "hit") return hitQuestion(session, prompt);
  if (prompt) return (prompt.victim === YOU ? ownResistance : theirResistance)(session, prompt, fields);
  if (character.condition === "dead") return deathNotice(session);
  if (character.owed) return consciousnessQuestion(session, fields);
  if (hold && !whyNotAwake(character)) return escapeQuestion(session, fields);
  return defaultQuestion(session);
}

function knownStat(scene: Scene, prompt: Prompt | undefined): number | null {
  if (prompt?.kind !== "resist") return null;
  return combatantIn(scene, prompt.victim).stats[resistanceOf(prompt).stat]?.current ?? null;
}
