// page.js: the staged script and the static page in one request.

import { hurryFirstRules } from "../engine/load.ts";
import { runPage } from "../page/main.ts";
import { install } from "./install.ts";

function start(): void {
  hurryFirstRules();
  install();
  runPage();
}

// The script is async, so that the browser finishes the document while the script is on its way.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
