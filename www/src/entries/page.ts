// page.js: the staged script and the static page in one request.

import "./script.ts";
import "../page/main.ts";
