/** The form that the dock's main action submits: a new fight, or a round's losses. */
export const FIGHT_FORM = "fight";
