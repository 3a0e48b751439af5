import { type VNode } from "preact";
import { isUp, type Opponent } from "../../../../../rules/aq/combat/model/combatant.ts";
import { holdOn, type Scene } from "../../../../../rules/aq/combat/model/scene.ts";
import { figure, joined } from "../../../../../rules/words.ts";

export const statusOf = (scene: Scene, opponent: Opponent): string =>
  joined([
    !isUp(opponent) && (opponent.condition === "conscious" ? "out" : opponent.condition),
    holdOn(scene, opponent.id) && "held",
    ...opponent.effects.map(({ name }) => name),
  ]);

export const withDp = ({ name, dp }: Opponent): string => `${name}: ${figure(dp.current)} DP`;

interface MembersProps {
  scene: Scene;
  members: Opponent[];
  chosen?: Opponent;
  /** Those who are shown as having done their part. */
  done?: readonly number[];
  tap(member: Opponent): unknown;
}

/** A tile for each of a group, and a line for any that has something the matter with it. */
export const Members = ({ scene, members, chosen, done, tap }: MembersProps): VNode => (
  <>
    <div class="columns members">
      {members.map((member, place) => (
        <button
          key={member.id}
          type="button"
          aria-label={withDp(member)}
          aria-description={done?.includes(member.id) ? "Has acted" : undefined}
          aria-pressed={done ? undefined : member === chosen}
          data-out={!isUp(member) || undefined}
          onClick={() => tap(member)}
        >
          <b>{`${place + 1}${done?.includes(member.id) && isUp(member) ? "✓" : ""}`}</b>
          <small>{`${figure(member.dp.current)} DP`}</small>
        </button>
      ))}
    </div>
    {members.filter(isUp).map(
      (member) =>
        statusOf(scene, member) && (
          <p key={member.id} class="hint">
            {member.name}: {statusOf(scene, member)}
          </p>
        ),
    )}
  </>
);
