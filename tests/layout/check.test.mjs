// The check itself, on small trees.

import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsIn } from "./check.mjs";

const faults = (files) => faultsIn(new Map(Object.entries(files)));

/** A crate that keeps to the layout. */
const CRATE = {
  "src/lib.rs": "mod core; mod search; mod games; mod cli; mod wasm; pub use games::mnk::Mnk;",
  "src/core/mod.rs": "mod grid; mod board; pub use board::Board; pub use grid::*;",
  "src/core/grid.rs": "pub struct Grid;",
  "src/core/board.rs": "use super::Grid; pub struct Board(Grid);",
  "src/search.rs": "use std::fmt; use crate::core::{self, Board}; pub fn best(_: core::Grid) {}",
  "src/games/mod.rs": "pub mod konane; pub mod mnk;",
  "src/games/konane.rs": "use crate::search::best; pub struct Konane;",
  "src/games/mnk/mod.rs": "pub struct Mnk;",
  "src/cli.rs": "use crate::Mnk; pub fn main() {}",
  "src/wasm.rs": "",
};

const crateWith = (path, code) => faults({ ...CRATE, [path]: `${CRATE[path]}\n${code}` });

test("a crate that keeps to the layout has no fault", () => {
  assert.deepEqual(faults(CRATE), []);
});

test("Rust: an import from above is found, however it is written", () => {
  for (const code of [
    "use crate::games::mnk::Mnk;",
    "use crate::{core::Grid, games::{mnk::{Mnk as Rules,},},};",
    "pub(crate) use super::games::mnk::Mnk;",
    "use crate::Mnk;",
    "use crate::games::mnk::*; fn f(_: Mnk) {}",
    "use crate::games; fn f(_: Vec<games::mnk::Mnk>) {}",
    "fn f<'a>(_: &'a str) { let quote = '\"'; crate::games::mnk::Mnk::new(\"\"); }",
    "mod inner { use super::super::games::mnk::Mnk; }",
  ]) {
    const expected = ["src/search.rs must not import src/games/mnk/mod.rs"];
    assert.deepEqual(crateWith("src/search.rs", code), expected, code);
  }
});

test("Rust: comments, strings and unit tests import nothing", () => {
  const code = `/// See [\`crate::Mnk\`].
    const TEXT: [&str; 2] = ["use crate::Mnk;", r#"" crate::Mnk"#]; /* crate::Mnk */
    #[cfg(test)]
    mod tests { fn f() {} use crate::Mnk; }`;
  assert.deepEqual(crateWith("src/search.rs", code), []);
});

test("Rust: neither the families nor the fronts import each other", () => {
  assert.deepEqual(crateWith("src/games/mnk/mod.rs", "use super::konane::Konane;"), [
    "src/games/mnk/mod.rs must not import src/games/konane.rs",
  ]);
  assert.deepEqual(crateWith("src/wasm.rs", "use crate::cli::main;"), [
    "src/wasm.rs must not import src/cli.rs",
  ]);
});

test("Rust: a circle is found through re-exports", () => {
  assert.deepEqual(crateWith("src/core/grid.rs", "use super::Board;"), [
    "circle: src/core/board.rs → src/core/grid.rs → src/core/board.rs",
  ]);
});

test("Rust: a module is in a circle with its child only if each uses the other", () => {
  const tool = (main) =>
    faults({
      "tools/referee/main.rs": `mod line; pub use line::serve; type Failure = (); ${main}`,
      "tools/referee/line.rs": "use crate::Failure; pub fn serve() {}",
    });
  assert.deepEqual(tool(""), []);
  for (const main of ["fn main() { line::serve() }", "fn main() { serve() }"]) {
    assert.deepEqual(tool(main), [
      "circle: tools/referee/line.rs → tools/referee/main.rs → tools/referee/line.rs",
    ]);
  }
});

test("TypeScript: an import from the right is found, however it is written", () => {
  const page = (code) => faults({ "www/src/play/match.ts": code, "www/src/kit/words.ts": "" });
  for (const code of [
    'import { say } from "../kit/words.ts";',
    'import type {\n  Say,\n} from "../kit/words.ts";',
    'import "../kit/words.ts";',
    'export * from "../kit/words.ts";',
    'const load = () => import(\n  "../kit/words.ts"\n);',
    'type Words = typeof import("../kit/words.ts");',
    'require("../kit/words.ts");',
  ]) {
    const expected = ["www/src/play/match.ts must not import www/src/kit/words.ts"];
    assert.deepEqual(page(code), expected, code);
  }
  assert.deepEqual(page('// import "../kit/words.ts";\n/**\n * from "../kit/words.ts" */'), []);
});

test("TypeScript: imports from the left are free, but for circles", () => {
  const files = {
    "www/src/engine/game.ts": 'import "lit";',
    "www/src/board/a.ts": 'import "../engine/game.ts"; import "./art/b.ts";',
    "www/src/board/art/b.ts": 'import "../c.ts";',
    "www/src/board/c.ts": "",
  };
  assert.deepEqual(faults(files), []);
  assert.deepEqual(faults({ ...files, "www/src/board/c.ts": 'import type { A } from "./a.ts";' }), [
    "circle: www/src/board/a.ts → www/src/board/art/b.ts → www/src/board/c.ts → www/src/board/a.ts",
  ]);
});

test("a file outside the layout's folders is a fault", () => {
  assert.deepEqual(faults({ "www/src/misc/helpers.ts": "", "tools/any.mjs": "" }), [
    "www/src/misc/helpers.ts is in no folder of the layout",
  ]);
});
