import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { normalizePath } from "vite";
import { expect, test } from "vitest";

const files = readdirSync("src", { recursive: true })
  .map((file) => normalizePath(`src/${file}`))
  .filter((file) => file.includes("."));
const sourceOf = (file) => readFileSync(file, "utf8");

test("no folder holds more than 20 files", () => {
  const folders = files.map(posix.dirname);
  const crowded = folders.filter((folder) => folders.filter((each) => each === folder).length > 20);
  expect([...new Set(crowded)]).toEqual([]);
});

test("no two folders of the UI, or of AQ's combat, import each other", () => {
  const imports = new Set(
    files
      .filter((file) => /^src\/(ui|rules\/aq\/combat)\//.test(file))
      .flatMap((file) =>
        [...sourceOf(file).matchAll(/"(\.\.?\/[^"]+)"/g)].map(([, path]) =>
          [file, posix.join(file, "..", path)].map(posix.dirname).join(" "),
        ),
      ),
  );
  const mutual = [...imports].filter((pair) => {
    const [from, to] = pair.split(" ");
    return from < to && imports.has(`${to} ${from}`);
  });
  expect(mutual).toEqual([]);
});

test("code is loaded on demand in at most 15 places", () => {
  expect(files.flatMap((file) => sourceOf(file).match(/\bimport\(/g) ?? []).length).toBeLessThanOrEqual(15);
});
