// A staged script starts with rules that read and write no game files, which play does not need.

import { bindings } from "../../pkg/basic-rules/glue.js";
import { packedWasm } from "../../pkg/basic-rules/packed.js";
import { gunzip } from "./gunzip.ts";

export const firstRules = { bindings, unpack: () => gunzip(packedWasm) };
export const importFullRules = () => import("./full-rules.ts");
