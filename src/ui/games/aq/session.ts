import { type AqState, type Character } from "../../../rules/aq/character/character.ts";
import { type AqMove } from "../../../rules/aq/character/moves.ts";
import { type Session } from "../../../state/session.ts";
import { watched } from "../../../state/watched.ts";

export type AqSession = Session<AqState, never, AqMove>;

export interface AqProps {
  session: AqSession;
}

const characters = new WeakMap<AqSession, Character>();

/** A live view of the player's character, to which a component subscribes field by field. */
export function characterOf(session: AqSession): Character {
  const character = characters.get(session) ?? watched(() => session.state.party[0]);
  characters.set(session, character);
  return character;
}
