import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Plugin } from "vite";
import { filesFor, HOME_ROOTS, SHEET_ROOTS } from "./chunks.ts";

/** In kB of gzipped JavaScript and CSS. */
interface Budget {
  home: number;
  /** An open sheet of any game. */
  sheet: number;
  everything: number;
}

/** Reports what each first screen downloads, and fails the build when one is over its budget. */
export const sizeBudget = (budget: Budget): Plugin => ({
  name: "size-budget",
  apply: "build",
  writeBundle({ dir = "dist" }, bundle) {
    // With NODE_ENV set to development the libraries are larger, and that must not fail an install.
    if (!this.environment.config.isProduction) return;
    const filesIn = (folder: string, kind: RegExp): string[] =>
      readdirSync(join(dir, folder)).flatMap((name) => (kind.test(name) ? join(folder, name) : []));
    const rows: [string, string[], number][] = [
      ["Home", filesFor(bundle, HOME_ROOTS), budget.home],
      ...Object.entries(SHEET_ROOTS).map(([game, roots]): [string, string[], number] => [
        `Sheet: ${game}`,
        filesFor(bundle, roots),
        budget.sheet,
      ]),
      ["Everything", filesIn("assets", /\.(js|css)$/), budget.everything],
    ];
    const sizeOf = (files: string[]): number =>
      files.reduce((all, file) => all + gzipSync(readFileSync(join(dir, file))).length, 0) / 1000;
    const over = rows.filter(([name, files, limit]) => {
      const size = sizeOf(files);
      this.environment.logger.info(
        `${name.padEnd(13)}${size.toFixed(1).padStart(6)} kB gzip of ${limit} (${files.length} files)`,
      );
      return size > limit;
    });
    const apart = {
      "the page with its icons": ["index.html"],
      "the font": filesIn("assets", /\.woff2$/),
      "the rules reference’s text": filesIn("assets", /\.md$/),
      emblems: filesIn("emblems", /\.svg$/),
    };
    const sizes = Object.entries(apart).map(([name, files]) => `${name} ${sizeOf(files).toFixed(1)} kB`);
    this.environment.logger.info(`Not counted: ${sizes.join(", ")}`);
    if (over.length > 0) this.error(`Over the size budget: ${over.map(([name]) => name).join(", ")}.`);
  },
});
