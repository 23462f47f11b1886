import { build } from "esbuild";
import { root } from "../support/shell.mjs";

/** Runs esbuild for the oldest browsers that we support. */
export const bundle = (options) =>
  build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome91", "firefox113", "safari16.4"],
    logLevel: "warning",
    ...options,
  });

/** The same, giving the code instead of writing it. */
export async function bundleToText(options) {
  const { outputFiles } = await bundle({ ...options, write: false });
  return outputFiles[0].text;
}
