import { css } from "lit";

export const searchStyles = css`
  .explorer {
    --_max: var(--_green);
    --_min: color-mix(in oklab, #6f5cf0 68%, var(--_ink));
    --_now: #f2a91e;
    --_glow: color-mix(in srgb, var(--_now) 30%, transparent);
    container: explorer / inline-size;
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
    outline: none;
    background: var(--_page);
  }
  .explorer .max {
    --_player: var(--_max);
  }
  .explorer .min {
    --_player: var(--_min);
  }
  .explorer [aria-pressed="true"] {
    border-color: var(--_accent);
    background: color-mix(in srgb, var(--_accent) 12%, var(--_surface));
    color: var(--_accent);
  }
  .explorer .notice {
    padding-block: 4px;
  }
  .settings {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 8px;
  }
  .settings .field {
    min-width: 0;
  }
  .modes {
    grid-column: 1 / -1;
    display: flex;
    justify-content: end;
    gap: 8px;
  }
  .modes button {
    min-height: 42px;
  }

  .narration {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 5.2em;
    padding: 4px 12px;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: inset 4px 0 var(--_now);
  }
  .narration.cutting {
    box-shadow: inset 4px 0 var(--_bad);
  }
  .narration b {
    display: block;
    color: var(--_muted);
    font-size: 0.87em;
    font-weight: 600;
  }
  .narration span {
    font: 1.13em/1.25 var(--_display);
  }
  .narration button {
    flex: none;
    max-width: 30%;
    color: var(--_accent);
  }
  .transport {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 6px;
  }
  .transport .primary {
    min-height: 44px;
  }
  .transport .primary .glyph {
    fill: currentColor;
  }
  .transport [type="range"] {
    flex: 1 1 140px;
  }
  .transport [type="text"] {
    width: 130px;
    font-weight: 700;
  }
  .transport [type="text"]:disabled {
    opacity: 0.38;
  }
  .transport .speed {
    padding: 0 8px;
    font-size: 0.87em;
  }
  .place {
    min-width: 6em;
    color: var(--_muted);
    font-size: 0.87em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .transport .score {
    flex: 1 1 200px;
    padding-inline: 8px;
    font-weight: 600;
  }
  .score.solved {
    color: var(--_good);
  }
  [type="range"] {
    min-width: 0;
    height: 28px;
    accent-color: var(--_accent);
    cursor: pointer;
  }

  .workings {
    display: grid;
    gap: 8px 24px;
  }
  .workings .note {
    font-size: 0.8em;
  }
  .pseudocode {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 8px;
  }
  .listing {
    flex: 1 1 auto;
    padding: 0.5em 0;
    border-radius: var(--_radius);
    background: var(--_surface);
    font: 0.84em/1.5 ui-monospace, Menlo, Consolas, monospace;
    list-style: none;
  }
  .listing.idle {
    display: none;
    color: var(--_muted);
  }
  .listing li {
    padding: 0 1em;
  }
  .listing .indent-0 {
    color: var(--_player);
    font-weight: 700;
  }
  .listing .indent-1 {
    padding-left: 2.2em;
  }
  .listing .indent-2 {
    padding-left: 3.4em;
  }
  .listing [aria-current] {
    background: var(--_glow);
    box-shadow: inset 4px 0 var(--_now);
    font-weight: 700;
  }
  .counts {
    width: 100%;
    border-spacing: 0 0.2em;
    font-size: 0.93em;
  }
  .counts :is(caption, th) {
    color: var(--_muted);
    font-weight: 500;
    text-align: start;
  }
  .counts caption, .counts [aria-current] th {
    color: var(--_ink);
    font-weight: 700;
  }
  .counts td {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .counts th {
    width: 56%;
  }
  .counts td span {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(4.4em, auto);
    align-items: center;
    gap: 4px;
    white-space: nowrap;
  }
  .counts svg {
    width: 100%;
    height: 0.6em;
    fill: color-mix(in srgb, var(--_muted) 55%, transparent);
  }
  .counts [aria-current] svg {
    fill: var(--_accent);
  }

  .lab {
    gap: 8px;
    min-width: 0;
    margin-top: 20px;
  }
  .lab h2 {
    font: 700 19px/1.3 var(--_display);
  }
  .lab h3 {
    margin-top: 8px;
    font: 700 16px/1.3 var(--_display);
  }
  .lab summary {
    padding-block: 4px;
  }
  .lab progress {
    flex: none;
    width: 100%;
  }
  .lab .row > .field:first-child:has(+ .field) {
    flex: 1.7;
  }
  .ends {
    align-items: end;
  }
  .weight {
    display: grid;
    grid-template-columns: 38% 1fr 28px;
    align-items: center;
    gap: 4px;
    font-size: 14px;
  }
  .weight b {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .weight.unused {
    color: var(--_muted);
  }
  .weight.unused input {
    accent-color: var(--_muted);
  }
  .tally {
    --_tone: var(--_muted);
    display: grid;
    gap: 2px;
    font-size: 14px;
  }
  .tally.ahead {
    --_tone: var(--_good);
  }
  .tally.behind {
    --_tone: var(--_bad);
  }
  .tally b {
    font: 700 19px/1.3 var(--_display);
  }
  .tally svg {
    width: 100%;
    height: 20px;
    overflow: visible;
    fill: var(--_tone);
  }
  .tally rect {
    opacity: 0.35;
  }
  .tally .scale {
    fill: var(--_muted);
    opacity: 0.2;
  }
  .tally line {
    stroke: var(--_ink);
  }

  @container explorer (min-width: 700px) {
    .settings {
      grid-template-columns: minmax(0, 250px) 76px repeat(2, minmax(0, 210px)) 1fr;
    }
    .modes {
      grid-column: auto;
    }
    .narration {
      min-height: 4.2em;
      padding-inline: 18px;
    }
    .narration span {
      font-size: 1.4em;
    }
    .workings:has(.counts) {
      grid-template-columns: auto minmax(300px, 45%);
    }
  }
  @container explorer (min-width: 1060px) {
    .workings:has(.listing) {
      grid-template-columns: auto minmax(300px, 32%);
    }
    .listing.idle {
      display: block;
    }
  }
`;
