import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import rulingsUrl from "../../../docs/rulings.md?url";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { More } from "../controls/More.tsx";
import { matches, Search } from "../forms/Search.tsx";
import { openReference } from "../shared-dialogs.tsx";
import { type Import } from "../shell/lazy.tsx";
import { type Chapter, chaptersIn, type Point } from "./chapters.ts";
import { type Topic } from "./topics.ts";

const Points = ({ points }: { points: Point[] }): VNode => (
  <ul class="stack">
    {points.map(({ text, isRuling }) => (
      <li key={text}>
        {isRuling && <span class="tag">Ruling</span>} {text}
      </li>
    ))}
  </ul>
);

const Key = (): VNode => (
  <p class="hint">
    A ruling is Satchel’s own answer where the printed rules give none. The book or the GM overrules it.
  </p>
);

function Everything({ manual }: { manual: Chapter[] }): VNode {
  const query = useSignal("");
  const chapters = manual
    .map(({ title, topics }) => ({
      title,
      topics: topics
        .map(({ title, points }) => ({
          title,
          points: points.filter(({ text }) => matches(query.value, title, text)),
        }))
        .filter(({ points }) => points.length > 0),
    }))
    .filter(({ topics }) => topics.length > 0);
  return (
    <Dialog title="Rules reference">
      <Search label="Find a rule" query={query} />
      <Key />
      {chapters.length === 0 && <p>No rule has those words.</p>}
      {chapters.map(({ title, topics }) => (
        <section key={title}>
          <h3>{title}</h3>
          {topics.map(({ title, points }) => (
            <More key={title} title={title} open={query.value !== ""}>
              <Points points={points} />
            </More>
          ))}
        </section>
      ))}
    </Dialog>
  );
}

export function Reference({ topic, manual }: { topic: Topic | undefined; manual: Chapter[] }): VNode {
  const found = manual.flatMap(({ topics }) => topics).find(({ title }) => title === topic);
  if (!found) return <Everything manual={manual} />;
  return (
    <Dialog title={found.title}>
      <Points points={found.points} />
      <Key />
      <Button kind="quiet" onClick={() => openReference()}>
        All the rules
      </Button>
    </Dialog>
  );
}

/** It shows the manual's own page of rules, so that the app and the docs cannot drift apart. */
export async function loadReference(): ReturnType<Import<{ topic: Topic | undefined }>> {
  const manual = chaptersIn(await (await fetch(rulingsUrl)).text());
  return { default: ({ topic }) => <Reference topic={topic} manual={manual} /> };
}
