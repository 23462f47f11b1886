import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot, output } from "../../tools/support/shell.mjs";

const PROGRAM = `fn main() -> Result<(), plyground::Error> {
    let game = plyground::Game::new("mnk:3x3x3 xx./oo./... x")?;
    println!("{}", plyground::Engine::new().best_move(&game, &plyground::Limits::new())?.name);
    Ok(())
}`;

test("the packaged crate serves a library user, without clap or wasm-bindgen", (t) => {
  const user = mkdtempSync(join(tmpdir(), "plyground-user-"));
  t.after(() => rmSync(user, { recursive: true }));
  const env = { ...process.env, CARGO_TARGET_DIR: inRoot("target/packaged") };
  const cargo = (args, cwd) => output("cargo", args.split(" "), { env, ...(cwd && { cwd }) });

  // Packaging unpacks the crate again, to verify that it builds.
  cargo("package --package plyground --allow-dirty --config profile.dev.opt-level=0");
  const [, version] = cargo("pkgid --package plyground").match(/([\d.]+)$/);
  const path = JSON.stringify(inRoot(`target/packaged/package/plyground-${version}`));
  const manifest = `[package]\nname = "user"\nedition = "2024"\n
[dependencies]\nplyground = { path = ${path}, default-features = false }`;
  mkdirSync(join(user, "src"));
  writeFileSync(join(user, "Cargo.toml"), manifest);
  writeFileSync(join(user, "src/main.rs"), PROGRAM);

  assert.equal(cargo("run --offline", user), "c3");
  assert.doesNotMatch(cargo("tree --offline", user), /clap|wasm-bindgen|js-sys|web-sys/);
});
