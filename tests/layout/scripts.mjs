// The imports between files of TypeScript or JavaScript.

import { posix } from "node:path";

/** Only comments that start a line: any other could be inside a string. */
const COMMENT = /^\s*(\/\/.*|\/\*[\s\S]*?\*\/)/gm;
/** Static, dynamic and type-only imports, re-exports and `require`, of a relative path. */
const IMPORT = /\b(?:from|import|require)\s*\(?\s*["'`](\.\.?\/[^"'`]*)["'`]/g;

/** Each `[importer, imported]` among `files`, a Map from a path to its text. */
export function scriptImports(files) {
  const scripts = [...files].filter(([path]) => /\.[cm]?[jt]s$/.test(path));
  return scripts.flatMap(([path, text]) =>
    [...text.replace(COMMENT, "").matchAll(IMPORT)]
      .map(([, target]) => [path, posix.join(posix.dirname(path), target)])
      .filter(([, target]) => files.has(target)),
  );
}
