// A staged script starts with rules that read and write no game files, which play does not need.

import { bindings } from "../../pkg/basic-rules/glue.js";
import { packedWasm } from "../../pkg/basic-rules/packed.js";

export const firstRules = { bindings, packedWasm };
export const importFullRules = () => import("./full-rules.ts");
