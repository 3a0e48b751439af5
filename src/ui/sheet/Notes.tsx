import type { VNode } from "preact";
import type { AnySession } from "../../state/session.ts";
import { Card } from "../controls/Card.tsx";

export const Notes = ({ session }: { session: AnySession }): VNode => (
  <Card title="Notes">
    <textarea
      class="input notes"
      aria-label="Notes"
      dir="auto"
      rows={4}
      placeholder="Saved as you type"
      value={session.notes.value}
      onInput={({ currentTarget }) => session.act({ type: "notes", text: currentTarget.value })}
    />
  </Card>
);
