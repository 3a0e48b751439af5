import { spawnSync } from "node:child_process";

export const hasProgram = (name: string): boolean => spawnSync("which", [name]).status === 0;

/** Waits for any other install. Does nothing without apt, or where it would have to ask for a password. */
export function installPackages(packages: string[], flags = ""): void {
  if (!hasProgram("apt-get")) return;
  const apt = `${process.getuid?.() === 0 ? "" : "sudo -n "}env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600`;
  spawnSync(`${apt} update; ${apt} install -y ${flags} ${packages.join(" ")}`, {
    shell: true,
    stdio: "inherit",
  });
}
