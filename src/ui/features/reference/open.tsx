import { type Topic } from "../../kit/controls/topics.ts";
import { lazy } from "../../kit/layers/lazy.tsx";

const reference = lazy(() => import("./Reference.tsx"));

/** At one topic, or with all of them. */
export const openReference = (topic?: Topic): unknown =>
  reference.open(({ Reference }) => <Reference topic={topic} />);
