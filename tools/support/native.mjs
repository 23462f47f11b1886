import { spawnSync } from "node:child_process";
import { output } from "./shell.mjs";

const built = new Map();

/** The path of the `plyground` executable, built in cargo's `profile`. */
export function nativeProgram(profile = "dev") {
  if (!built.has(profile)) {
    const flags = ["--bin=plyground", `--profile=${profile}`, "--message-format=json"];
    // With the features that `cargo test` gives it, the crate need not be compiled a second time.
    if (profile === "dev") flags.push("--features=internals");
    const messages = output("cargo", ["build", ...flags]).split("\n");
    built.set(profile, messages.map((line) => JSON.parse(line).executable).find(Boolean));
  }
  return built.get(profile);
}

/** What `plyground best` answers under `limits`, such as `{ nodes: 1000, seed: 1 }`. */
export function nativeBest(position, limits, profile) {
  const flags = Object.entries(limits).map(([name, value]) => `--${name}=${value}`);
  const args = ["best", position, ...flags];
  const { status, stdout, stderr } = spawnSync(nativeProgram(profile), args, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return { move: stdout.trim(), nodes: Number(stderr.match(/(\d+) nodes/)[1]) };
}
