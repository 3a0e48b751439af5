import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 30_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["test/{rules,storage,state}/**/*.test.ts"] } },
      {
        extends: true,
        test: { name: "component", include: ["test/ui/**/*.test.tsx"], environment: "happy-dom" },
      },
    ],
  },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
});
