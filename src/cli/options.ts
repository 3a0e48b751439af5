import { parseArgs } from "node:util";

const DEFAULTS = { port: "4173", host: "127.0.0.1" };

export const HELP = `Serves Satchel, the offline character sheet.

Usage: satchel [--port N] [--host ADDRESS]

  --port N        The port to listen on, or 0 for any free one. Default: ${DEFAULTS.port}
  --host ADDRESS  The address to listen on. Default: ${DEFAULTS.host}, this computer only
  --help          Show this and stop

A browser keeps its sheets under one address and port, so use the same ones each time.
Phones can play over plain http, but installing and working offline need HTTPS.`;

export interface Options {
  port: number;
  host: string;
  help: boolean;
}

/** Throws an error whose message says what is wrong. */
export function parseOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: DEFAULTS.port },
      host: { type: "string", default: DEFAULTS.host },
      help: { type: "boolean", short: "h", default: false },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not “${values.port}”.`);
  }
  // Node takes an empty host to mean every address.
  if (values.host.trim() === "") throw new Error("--host needs an address, such as 0.0.0.0.");
  return { ...values, port: Number(values.port) };
}
