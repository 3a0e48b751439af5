// Installs the pinned dependencies unless they are there already, so that a fresh clone needs one command.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const { dependencies, devDependencies } = read("package.json");

const isInstalled = ([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && read(manifest).version === version;
};

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  execSync("npm ci --ignore-scripts --include=dev --global=false --dry-run=false --no-audit --no-fund", {
    stdio: "inherit",
  });
}
