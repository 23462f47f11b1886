// plyground.js and plyground-staged.js: each defines the element and the global `Plyground`.

import { install } from "./install.ts";

install();
