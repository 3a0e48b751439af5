export { parseLine, rereadingOf } from "../../../rules/pack/line/line.ts";
export { rewritten } from "../../../rules/pack/line/rewriting.ts";
export { suggestionsFor } from "../../../rules/pack/suggestions.ts";
