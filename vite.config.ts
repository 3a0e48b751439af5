import { defineConfig } from "vite";
import project from "./package.json" with { type: "json" };
import { chunkOf } from "./scripts/chunks.ts";
import { licences } from "./scripts/licences.ts";
import { pageHead } from "./scripts/page-head.ts";
import { pictures } from "./scripts/pictures.ts";
import { serviceWorker } from "./scripts/service-worker.ts";
import { sizeBudget } from "./scripts/size-budget.ts";

export default defineConfig({
  base: "./",
  define: { "import.meta.env.VERSION": JSON.stringify(project.version) },

  // Classic calls do not spell out `children`, which saves over a kilobyte.
  oxc: {
    jsx: { runtime: "classic", pragma: "createElement", pragmaFrag: "Fragment" },
    jsxInject: 'import { createElement, Fragment } from "preact"',
  },
  // That import goes into every file, and would otherwise bring Preact into the worker.
  worker: { rolldownOptions: { treeshake: { moduleSideEffects: false } } },
  // Only a worker imports it. Found that late, it would make the dev server reload the page.
  optimizeDeps: { include: ["qr/decode.js"] },
  build: {
    // The oldest browsers that index.html names.
    target: ["chrome111", "firefox121", "safari16.4", "ios16.4"],
    modulePreload: false,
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
    pictures,
    licences,
    pageHead,
    sizeBudget({ home: 30, sheet: 65, everything: 220 }),
    serviceWorker(project.description),
  ],
});
