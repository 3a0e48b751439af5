import type { Character } from "../../rules/aq/character.ts";
import type { AqMove } from "../../rules/aq/moves.ts";
import type { Session } from "../../state/session.ts";

export type AqSession = Session<Character, never, AqMove>;

export interface AqProps {
  session: AqSession;
}
