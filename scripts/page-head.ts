import { createHash } from "node:crypto";
import { type Plugin } from "vite";
import { HINT_KEY } from "../src/state/launch-hint.ts";
import { GAMES } from "./chunks.ts";
import { launchFiles } from "./sizes.ts";

/** Runs in the page before all else, so that a sheet's files are fetched, and the database woken, beside the entry. */
function startEarly(files: Record<string, string[]>, hintKey: string): void {
  try {
    indexedDB.databases?.().catch(() => {});
    const [game = ""] = (
      location.hash ? location.hash.slice(2) : (localStorage.getItem(hintKey) ?? "")
    ).split("/");
    for (const href of files[game] ?? [])
      document.head.append(Object.assign(document.createElement("link"), { href, rel: "modulepreload" }));
  } catch {}
}

const policyAllowing = (script: string): string =>
  [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    ...["style", "img", "font", "worker", "manifest", "connect"].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/** The policy is in the page itself, as static hosts cannot all set headers. The dev server needs inline styles. */
export const pageHead: Plugin = {
  name: "page-head",
  apply: "build",
  transformIndexHtml(html, { bundle = {} }) {
    const home = launchFiles(bundle);
    const files = GAMES.map((game) => [
      game,
      launchFiles(bundle, game).filter((file) => !home.includes(file)),
    ]);
    const script = `(${startEarly})(${JSON.stringify(Object.fromEntries(files))},"${HINT_KEY}")`.replace(
      /\s+/g,
      " ",
    );
    const policy = `<meta http-equiv="Content-Security-Policy" content="${policyAllowing(script)}" />`;
    return html.replace("<title>", () => `${policy}\n    <script>${script}</script>\n    <title>`);
  },
};
