import { type VNode } from "preact";
import { earlierSecrets } from "../../rules/quest/attempts.ts";
import { IconButton } from "../controls/Button.tsx";
import { ListRow } from "../controls/ListRow.tsx";
import { More } from "../controls/More.tsx";
import { Listing } from "../sheet/Listing.tsx";
import { lazy, lazyDialog } from "../shell/lazy.tsx";
import { type QuestProps } from "./session.ts";

const AddSecret = lazy(() => import("./AddSecret.tsx"));
export const openSecret = lazyDialog(() => import("./RewordSecret.tsx"));

export function Secrets({ session }: QuestProps): VNode {
  const { state, pages, play } = session;
  const earlier = earlierSecrets(state, pages);
  return (
    <Listing title="Secrets" adding="Add a secret" adder={<AddSecret session={session} />}>
      {state.secrets.length === 0 && (
        <p class="hint">Passwords and clues. They are remembered after you die.</p>
      )}
      <ul>
        {state.secrets.map((from, at) => (
          <ListRow key={at} name={from} onClick={() => openSecret({ session, at, from })}>
            <IconButton
              icon="close"
              label={`Remove ${from}`}
              onClick={() => play({ type: "editSecret", at, from })}
            />
          </ListRow>
        ))}
      </ul>
      {earlier.length > 0 && (
        <More title={`From earlier attempts (${earlier.length})`}>
          <ul>
            {earlier.map(({ secret, attempt }) => (
              <ListRow key={secret} name={secret} detail={`Attempt ${attempt}`} />
            ))}
          </ul>
        </More>
      )}
    </Listing>
  );
}
