import { type VNode } from "preact";
import { lazy } from "../../../kit/layers/lazy.tsx";
import { books } from "./Play.tsx";
import { type PaperProps } from "./QuestPaper.tsx";
import "./quest.css";

export { Play } from "./Play.tsx";

const paper = lazy(() => import("./QuestPaper.tsx"));

export const New = (): VNode => <books.Show>{({ NewQuest }) => <NewQuest />}</books.Show>;

export const RuleSets = (): VNode => <books.Show>{({ RuleSets }) => <RuleSets />}</books.Show>;

export const Paper = (props: PaperProps): VNode => (
  <paper.Show>{({ QuestPaper }) => <QuestPaper {...props} />}</paper.Show>
);
