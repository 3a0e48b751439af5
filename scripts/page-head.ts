import { createHash } from "node:crypto";
import { type Plugin } from "vite";
import { HINT_KEY } from "../src/state/launch-hint.ts";
import { filesFor, HOME_ROOTS, SHEET_ROOTS } from "./chunks.ts";

/** Runs in the page before anything else, so that the first screen's files are fetched beside the shell's. */
function fetchEarly(screens: Record<string, string[]>, hintKey: string): void {
  try {
    const [screen = ""] = (
      location.hash.slice(2) ||
      (!location.hash && localStorage.getItem(hintKey)) ||
      ""
    ).split("/");
    for (const href of screens[screen] ?? []) {
      const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
      document.head.append(Object.assign(document.createElement("link"), { href, crossOrigin: "", ...kind }));
    }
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
    const shell = filesFor(bundle, []);
    const screens = Object.entries({ "": HOME_ROOTS, ...SHEET_ROOTS }).map(([screen, roots]) => [
      screen,
      filesFor(bundle, roots).filter((file) => !shell.includes(file)),
    ]);
    const script = `(${fetchEarly})(${JSON.stringify(Object.fromEntries(screens))},"${HINT_KEY}")`.replace(
      /\s+/g,
      " ",
    );
    const policy = `<meta http-equiv="Content-Security-Policy" content="${policyAllowing(script)}" />`;
    return html.replace("<title>", () => `${policy}\n    <script>${script}</script>\n    <title>`);
  },
};
