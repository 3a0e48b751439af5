import type { VNode } from "preact";
import type { AnySession } from "../../state/session.ts";
import { Block } from "../controls/Block.tsx";

export const Notes = ({ session }: { session: AnySession }): VNode => (
  <Block title="Notes">
    <textarea
      class="notes"
      aria-label="Notes"
      dir="auto"
      rows={4}
      placeholder="Saved as you type"
      value={session.notes.value}
      onInput={({ currentTarget }) => session.act({ type: "notes", text: currentTarget.value })}
    />
  </Block>
);
