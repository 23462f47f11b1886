import { html, nothing } from "lit";
import { illustration, type Scene } from "../../kit/pictures.ts";
import { familyOf } from "../../kit/words.ts";
import { gameOf, shapeOf } from "../../play/variant.ts";
import type { Host } from "../host.ts";

const THREE: readonly Scene[] = [
  { position: "mnk:3x3x3 ..o/.x./... x" },
  { position: "mnk:3x3x3 x.o/.xo/..x o" },
  { position: "mnk:3x3x3 xo./.x./x.o o", threats: [2, 3] },
];

const FOUR: readonly Scene[] = [
  { position: "mnk:5x5x4 ...../...o./..x../...../..... x" },
  { position: "mnk:5x5x4 x..../.x.o./.ox../..ox./..... o" },
  { position: "mnk:5x5x4 ...../.o.o./.xxx./...../..... o", threats: [10, 14] },
];

const FIVE: readonly Scene[] = [
  { position: "mnk:6x6x5 ....../....../...o../..x.../....../...... x" },
  { position: "mnk:6x6x5 ....../....x./.o.xo./..xo../.x.o../x..... o" },
  { position: "mnk:6x6x5 ....../..o.../...oo./.xxxx./....../...... o", threats: [18, 23] },
];

const JUMPS: readonly Scene[] = [
  { position: "konane:4x4 bwbw/wbwb/bw.w/wbwb b", hint: "a2-c2" },
  { position: "konane:6x6 bwbwbw/wbwbwb/bw.w.w/wb.b.b/bwbwbw/wbwbwb b", hint: "a4-e4" },
  { position: "konane:4x4 b..w/..../.w.w/w... b" },
];

function scenesOf(variant: string): readonly Scene[] {
  if (gameOf(variant) === "konane") return JUMPS;
  const { k } = shapeOf(variant);
  return k === 3 ? THREE : k === 4 ? FOUR : FIVE;
}

export function helpSheet({ t, game: { variant } }: Host) {
  const family = familyOf(variant);
  const { k, option } = shapeOf(variant);
  return html`
    <ol class="steps">${scenesOf(variant).map(
      (scene, index) => html`<li>
        ${illustration(variant, scene, 104)}<p>${t(`help.${family}.${index + 1}`, { k })}</p>
      </li>`,
    )}</ol>
    ${option ? html`<p>${t(`help.${family}.option`, { k })}</p>` : nothing}
    ${family === "konane" ? html`<p class="card">${t("help.konane.origin")}</p>` : nothing}
    <p class="note">${t("help.keys")}</p>
  `;
}
