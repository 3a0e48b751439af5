import { defineConfig } from "vitest/config";

const ON_A_PHONE = {
  environment: "happy-dom",
  environmentOptions: { happyDOM: { width: 390, height: 844 } },
};

export default defineConfig(({ mode }) => ({
  test: {
    testTimeout: 60_000,
    // By default one core is left idle, which on two is half of them.
    maxWorkers: "100%",
    // With Node's usual room for new objects, collecting them is a third of the time.
    execArgv: ["--max-semi-space-size=192"],
    projects:
      mode === "freeze"
        ? [{ test: { include: ["scripts/freeze-format.ts"] } }]
        : [
            {
              extends: true,
              // The rules keep no state, so their files can share what has been loaded and compiled.
              test: { name: "rules", include: ["test/{project,rules,laws}/**/*.test.ts"], isolate: false },
            },
            { extends: true, test: { name: "storage", include: ["test/{storage,state}/**/*.test.ts"] } },
            {
              extends: true,
              test: {
                name: "component",
                include: ["test/ui/**/*.test.tsx"],
                ...ON_A_PHONE,
              },
            },
            {
              extends: true,
              test: { name: "screens", include: ["test/laws/*.test.tsx"], ...ON_A_PHONE },
            },
          ],
  },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
}));
