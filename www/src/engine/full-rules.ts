// The rules' wasm with everything in it.

export { bindings } from "../../pkg/rules/glue.js";
export { packedWasm } from "../../pkg/rules/packed.js";
