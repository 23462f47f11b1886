// Draws the PNG icons that phones want from www/public/icon.svg: `node docs/images/icons.mjs`.

import { readFileSync } from "node:fs";
import { launchChromium } from "../../tools/support/chromium.mjs";
import { inRoot } from "../../tools/support/shell.mjs";

// The system cuts an icon to its own shape, so these fill their square.
const svg = readFileSync(inRoot("www/public/icon.svg"), "utf8").replace(/ rx="\d+"/, "");
const browser = await launchChromium();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: inRoot(`www/public/icon-${size}.png`) });
}
await browser.close();
