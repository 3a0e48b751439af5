import { type Plugin } from "vite";

/** A plugin that writes these files into the build, and has the dev server answer for them. */
export const servedFiles = (name: string, type: string, files: Record<string, string>): Plugin => ({
  name,
  generateBundle() {
    for (const [fileName, source] of Object.entries(files))
      this.emitFile({ type: "asset", fileName, source });
  },
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const file = files[request.url?.slice(1) ?? ""];
      if (file) response.setHeader("content-type", type).end(file);
      else next();
    });
  },
});
