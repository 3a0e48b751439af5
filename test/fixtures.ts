import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, "utf8");
