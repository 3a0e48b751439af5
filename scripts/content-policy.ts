import { type Plugin } from "vite";

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "font", "worker", "manifest", "connect"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** The policy is in the page itself, as static hosts cannot all set headers. The dev server needs inline styles. */
export const contentPolicy: Plugin = {
  name: "content-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};
