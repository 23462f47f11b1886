// The rules' wasm with everything in it.

import { packedWasm } from "../../pkg/rules/packed.js";
import { gunzip } from "./gunzip.ts";

export { bindings } from "../../pkg/rules/glue.js";
export const unpack = () => gunzip(packedWasm);
