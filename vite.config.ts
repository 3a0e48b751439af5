import { defineConfig } from "vite";
import project from "./package.json" with { type: "json" };
import { chunkOf, compileHint } from "./scripts/chunks.ts";
import { contentPolicy } from "./scripts/content-policy.ts";
import { licences } from "./scripts/licences.ts";
import { pictures } from "./scripts/pictures.ts";
import { serviceWorker } from "./scripts/service-worker.ts";
import { sizes } from "./scripts/sizes.ts";

export default defineConfig({
  base: "./",
  define: { "import.meta.env.VERSION": JSON.stringify(project.version) },
  // Only a worker imports it. Found that late, it would make the dev server reload the page.
  optimizeDeps: { include: ["qr/decode.js"] },
  build: {
    // The oldest browsers that index.html names.
    target: ["chrome111", "firefox121", "safari16.4", "ios16.4"],
    // One stylesheet has one order, whatever the player opens first, and cannot fail to arrive in mid-play.
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: {
        postBanner: compileHint,
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: chunkOf, debugName: "launch" }],
        },
      },
    },
  },
  plugins: [pictures, licences, contentPolicy, sizes, serviceWorker(project.description)],
});
