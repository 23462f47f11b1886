// In plyground.js, the rules' wasm is the beginning of one packed stream, and the engine's the rest.

import { offset, packedWasm } from "../../pkg/joint/packed.js";
import { fromBase64 } from "./base64.ts";
import { unlzma } from "./unlzma.ts";

export { bindings } from "../../pkg/rules/glue.js";
export const unpack = async () => unlzma(fromBase64(packedWasm), offset);
