// The imports between files of Rust. A name counts as an import of the file that defines it,
// through however many re-exports it came. The tests' own modules, which are under
// `#[cfg(test)]` or come from elsewhere by `#[path]`, are left out.

import { posix } from "node:path";

const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?\*\/|\bb?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'/g;
const MODULE =
  /(#\[(?:cfg\(test\)|path =\s*)\]\s*)?(?:pub(?:\([^)]*\))?\s+)?\bmod\s+(\w+)\s*([;{])/;
const USE = /(\bpub(?:\([^)]*\))?\s+)?\buse\s+(?!<)([^;]+);/g;
/** A name or a path, but no field or method. */
const PATH = /(?<![\w:]|[^.]\.)[A-Za-z_]\w*(?:::[A-Za-z_]\w*)*/g;

/** Each `[importer, imported]` among `files`, a Map from a path to its text. */
export function rustImports(files) {
  const roots = [...files.keys()].filter((path) => /(^|\/)(lib|main)\.rs$/.test(path));
  const modules = roots.flatMap((path) => withDescendants(readModule(files, path)));
  return modules.flatMap((module) =>
    importsOf(module)
      .filter((target) => target !== module)
      .map((target) => [module.path, target.path]),
  );
}

const withDescendants = (module) => [
  module,
  ...[...module.children.values()].flatMap(withDescendants),
];

function readModule(files, path, parent) {
  const { code, declared } = withoutModules(files.get(path).replace(NOT_CODE, " "));
  const uses = [...code.matchAll(USE)].flatMap(([, exported, tree]) =>
    leavesOf(tree).map((leaf) => ({ ...leaf, exported: Boolean(exported) })),
  );
  const module = { path, parent, uses, body: code.replace(USE, ""), children: new Map() };
  const folder = parent && !path.endsWith("/mod.rs") ? path.slice(0, -3) : posix.dirname(path);
  for (const name of declared) {
    const file = [`${folder}/${name}.rs`, `${folder}/${name}/mod.rs`].find((it) => files.has(it));
    if (!file) throw new Error(`${path} declares the module ${name}, which has no file`);
    module.children.set(name, readModule(files, file, module));
  }
  return module;
}

/** Takes out each `mod name;`, and merges each `mod name { … }` into its file. */
function withoutModules(source) {
  const declared = [];
  let code = source;
  for (let found = MODULE.exec(code); found; found = MODULE.exec(code)) {
    const [head, isTest, name, opener] = found;
    const start = found.index + head.length;
    const end = opener === "{" ? blockEnd(code, start) : start;
    if (opener === ";" && !isTest) declared.push(name);
    const inside = isTest ? "" : code.slice(start, end).replace(/(?<!:)\bsuper::/g, "self::");
    code = code.slice(0, found.index) + inside + code.slice(end);
  }
  return { code, declared };
}

function blockEnd(code, start) {
  let at = start;
  for (let depth = 1; depth > 0 && at < code.length; at++) {
    depth += { "{": 1, "}": -1 }[code[at]] ?? 0;
  }
  return at;
}

/** `a::{self, b as c}` gives the path `a` under the name `a`, and `a::b` under `c`. */
function leavesOf(tree) {
  const innermost = /([\w:]*)\{([^{}]*)\}/;
  const items = (list) => list.split(",").flatMap((item) => item.trim() || []);
  const spread = (_, prefix, list) => items(list).map((item) => prefix + item);
  let flat = tree;
  while (innermost.test(flat)) flat = flat.replace(innermost, spread);
  return items(flat).map((item) => {
    const [path, alias] = item.split(/\s+as\s+/);
    const segments = path.replace(/::self$/, "").split("::");
    return { segments, name: alias ?? segments.at(-1) };
  });
}

function importsOf(module) {
  const isBelow = (other) => Boolean(other) && (other === module || isBelow(other.parent));
  const used = module.uses.flatMap(({ segments, exported }) => {
    const target = resolve(module, segments);
    return target && !(exported && isBelow(target.module)) ? target : [];
  });
  const named = [...new Set(module.body.match(PATH))].map((path) =>
    resolve(module, path.split("::")),
  );
  // A module's name alone imports nothing: what is reached through it does.
  return [...used, ...named].filter((target) => target?.isItem).map((target) => target.module);
}

/** Where a path leads from `origin`: to a module, or to an item of one. Undefined outside the crate. */
function resolve(origin, [first, ...rest], followed = []) {
  const rootOf = (module) => (module.parent ? rootOf(module.parent) : module);
  const start = { crate: rootOf(origin), self: origin, super: origin.parent }[first];
  let target = start?.path ? { module: start } : lookUp(origin, first, followed);
  for (const name of rest) {
    if (!target || target.isItem) break;
    const { module } = target;
    if (name === "super") target = { module: module.parent };
    else if (name !== "*") target = lookUp(module, name, followed) ?? { module, isItem: true };
  }
  return target;
}

/** What `name` means in `module`. `followed` holds the `use` lines on the way, which may loop. */
function lookUp(module, name, followed) {
  if (module.children.has(name)) return { module: module.children.get(name) };
  const definition = `\\b(?:struct|enum|trait|type|fn|const|static|macro_rules!)\\s+${name}\\b`;
  for (const use of module.uses.filter((it) => it.name === name && !followed.includes(it))) {
    const target = resolve(module, use.segments, [...followed, use]);
    if (target) return target;
  }
  if (new RegExp(definition).test(module.body)) return { module, isItem: true };
  for (const glob of module.uses.filter((it) => it.name === "*" && !followed.includes(it))) {
    const source = resolve(module, glob.segments, [...followed, glob]);
    const target = source && !source.isItem && lookUp(source.module, name, [...followed, glob]);
    if (target) return target;
  }
  return undefined;
}
