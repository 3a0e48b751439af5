import { type ComponentChildren, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { IconButton } from "./Button.tsx";
import { OpenRules, type Topic } from "./topics.ts";

export function RulesButton({ topic }: { topic: Topic }): VNode {
  const open = useContext(OpenRules);
  return (
    <span class="rules">
      <IconButton icon="help" label={`Rules: ${topic}`} onClick={() => open(topic)} />
    </span>
  );
}

interface Props {
  title: string;
  /** The part of the rules reference that explains it. */
  topic?: Topic;
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

/** A heading and what goes under it, straight on the paper. */
export const Block = ({ title, topic, tools, children }: Props): VNode => (
  <section class="block">
    <div class="heading">
      <h2>{title}</h2>
      {topic && <RulesButton topic={topic} />}
      {tools}
    </div>
    {children}
  </section>
);

/** A block lifted off the paper, for the one thing that matters now. */
export const Panel = (block: Props): VNode => (
  <div class="panel">
    <Block {...block} />
  </div>
);
