/** The little drawings: faces, hands and confetti. Their motion is in styles/figures.ts. */

import { html, nothing, svg } from "lit";

/** Eyes and mouth, as one stroke each. */
const EXPRESSIONS = {
  calm: "M18 25v2M30 25v2M20 33q4 3 8 0",
  thinking: "M20 23v2M32 23v2M22 34h5",
  smug: "M15 25h5v2M27 25h5v2M21 34q5 1 8-3",
  shocked: "M18 23v4M30 23v4M24 32a2 2 0 1 0 .1 0",
  asleep: "M15 26q3 3 6 0M27 26q3 3 6 0M23 34h2",
  happy: "M15 27q3-5 6 0M27 27q3-5 6 0M19 32q5 7 10 0z",
  sad: "m15 23 5 3-5 2M33 23l-5 3 5 2M20 36q4-4 8 0",
};

export type Mood = keyof typeof EXPRESSIONS;

const ROBOT = svg`<path class="wire" d="M24 14V8M4 25v6M44 25v6" />
  <circle class="bulb" cx="24" cy="6" r="3" />
  <rect class="robot" x="6" y="13" width="36" height="30" rx="10" />`;

const PERSON = svg`<circle class="skin" cx="24" cy="27" r="17" />
  <path class="hair" d="M7 25a17 17 0 0 1 34 0q-4-3-6-8-12 7-28 8" />`;

const SHADES = svg`<path class="shades"
  d="M9 21h30v3l-2 5q-1 1-4 1h-3q-3 0-4-5h-4q-1 5-4 5h-3q-3 0-4-1l-2-5z" />`;

const CLOUD = svg`<g class="cloud">
  <path class="rain" d="m17 7-2 9M25 7l-2 9M33 7l-2 9" />
  <path d="M15 7a4 4 0 0 1 0-8 7 7 0 0 1 13-2 5 5 0 0 1 6 10z" />
</g>`;

/** A winner gets sunglasses and dances; a loser is rained on and keels over. */
export function face(robot: boolean, mood: Mood, fate?: "winner" | "loser") {
  const worn = fate ? (fate === "winner" ? "happy" : "sad") : mood;
  return html`<svg class="face ${worn} ${fate}" viewBox="0 0 48 48" aria-hidden="true">
    <g class="head">
      ${robot ? ROBOT : PERSON}
      <path class="features" d=${EXPRESSIONS[worn]} />
      ${fate === "winner" ? SHADES : nothing}
    </g>
    ${fate === "loser" ? CLOUD : nothing}
  </svg>`;
}

const FINGERS = {
  closed: ["M31 62v16", "M44 57v21", "M57 55v23", "M70 58v18", "M79 92 58 90"],
  open: ["M31 66 22 36", "M44 62 40 22", "M57 62 59 17", "M70 64l7-39", "M77 94l19-22"],
};

/** A hand, palm up. Each finger is a thick stroke over a thicker, darker one. */
export function hand(open: boolean) {
  const fingers = FINGERS[open ? "open" : "closed"].map(
    (d) => svg`<path class="outline" d=${d} /><path class="finger" d=${d} />`,
  );
  const palm = svg`<path class="palm"
    d="M24 62q26-10 53-2l5 26q2 14-12 26v10H36v-10q-12-10-12-24z" />`;
  return html`<svg viewBox="0 5 106 130" aria-hidden="true">
    ${open ? [fingers, palm] : [palm, fingers]}
    <rect class="cuff" x="30" y="118" width="46" height="14" rx="5" />
  </svg>`;
}

/** Thirty scraps, each thrown its own way: multiples of the golden angle never bunch. */
export const confetti = () =>
  html`<div class="confetti">${Array.from(
    { length: 30 },
    (_, i) =>
      html`<i .style=${`--turn:${i * 137.5}deg;--reach:${12 + ((i * i * 7) % 37)}cqw`}></i>`,
  )}</div>`;
