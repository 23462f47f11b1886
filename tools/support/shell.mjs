// Finding and running programs, the same way on every system.

import { spawnSync } from "node:child_process";
import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const inRoot = (...parts) => resolve(root, ...parts);

const suffixes = process.platform === "win32" ? [".exe", ".cmd"] : [""];

/** As in a shell, whatever cannot be reached or run is passed over. */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of the program `name` in one of `folders`, or undefined. */
export function which(name, folders = (process.env.PATH ?? "").split(delimiter)) {
  return folders
    .flatMap((folder) => suffixes.map((end) => join(folder, name + end)))
    .find(isProgram);
}

/** Runs a program to its end, and throws unless it succeeds. */
export function run(program, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && program === "npm";
  const defaults = { cwd: root, stdio: "inherit", encoding: "utf8", maxBuffer: 1 << 28, shell };
  const result = spawnSync(program, args, { ...defaults, ...options });
  if (result.status === 0) return result.stdout;
  const cause = result.error?.message ?? `${result.stdout ?? ""}${result.stderr ?? ""}`;
  throw new Error(`${[program, ...args].join(" ")} failed\n${cause}`.trim());
}

/** What a program prints. Throws unless it succeeds. */
export const output = (program, args, options = {}) =>
  run(program, args, { ...options, stdio: "pipe" }).trim();

/** Runs `task` if the module at `url` is the script that Node was started with. */
export async function main(url, task) {
  if (!process.argv[1] || realpathSync(process.argv[1]) !== fileURLToPath(url)) return;
  try {
    await task(process.argv.slice(2));
  } catch (error) {
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
