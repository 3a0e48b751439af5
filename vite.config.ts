import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import project from "./package.json" with { type: "json" };
import { chunkOf } from "./scripts/chunks.ts";
import { sizeBudget } from "./scripts/size-budget.ts";

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "worker", "manifest", "connect"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In the page itself, as static hosts cannot all set headers. The dev server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

export default defineConfig({
  base: "./",
  define: { "import.meta.env.VERSION": JSON.stringify(project.version) },
  build: {
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: chunkOf, debugName: "first needed" }],
        },
      },
    },
  },
  plugins: [
    contentSecurityPolicy,
    sizeBudget({ home: 60, sheet: 95, everything: 190 }),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        // Relative to the origin, which other projects may share, so "./" would not be ours alone.
        id: "satchel-character-sheets",
        name: "Satchel",
        short_name: "Satchel",
        description: project.description,
        theme_color: "#46301f",
        background_color: "#f3e9d4",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        cacheId: "satchel",
        globPatterns: ["**/*.{html,js,css,svg,png}"],
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
        // The first visit, too, must be able to load its remaining chunks offline.
        clientsClaim: true,
        // Either of these could reach another project's pages or caches on a shared origin.
        navigateFallback: null,
        cleanupOutdatedCaches: false,
      },
    }),
  ],
});
