import { readFileSync } from "node:fs";
import { build, transformSync } from "esbuild";
import { root } from "../support/shell.mjs";

const target = ["chrome111", "firefox121", "safari16.4"];

/** esbuild leaves Lit's templates as they are: this minifies the CSS, and unindents the HTML. */
const squeezeTemplates = {
  name: "squeeze-templates",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!source.includes('from "lit"')) return undefined;
      const minified = (css) => transformSync(css, { loader: "css", minify: true, target }).code;
      const contents = source
        .replace(/\bcss`([^`$\\]*)`/g, (_, css) => `css${asTemplate(minified(css))}`)
        .replace(/^ +/gm, "");
      return { contents, loader: "ts" };
    });
  },
};

const asTemplate = (text) => `\`${text.trim().replaceAll("\\", "\\\\")}\``;

/** Runs esbuild for the oldest browsers that we support. */
export const bundle = (options) =>
  build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: "iife",
    target,
    plugins: [squeezeTemplates],
    logLevel: "warning",
    ...options,
  });

/** The same, giving the code instead of writing it. */
export async function bundleToText(options) {
  const { outputFiles } = await bundle({ ...options, write: false });
  return outputFiles[0].text;
}
