/** The native command, which gives the answers that the module must match. */

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const COMMAND = process.env.SUITWISE_COMMAND ?? inRepository("target/debug/suitwise");

export function native(args: string[], input = ""): string {
  const { stdout, stderr, error } = spawnSync(COMMAND, args, { input, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (error || !stdout) throw new Error(`${COMMAND} ${args.join(" ")}: ${error ?? stderr}`);
  return stdout;
}

export const jsonLines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A bad request's answer has `error: "invalid"` and a `message`. */
export function nativeBatch(command: string, requests: object[]) {
  return jsonLines(
    native([command, "--batch", "-", "--keep-going"], requests.map((request) => JSON.stringify(request)).join("\n")),
  );
}
