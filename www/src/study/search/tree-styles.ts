import { css } from "lit";

/** MAX is green and MIN violet, as are α and β. Amber is where the search is now, and red a cut. */
export const treeStyles = css`
  .viewport {
    --_glide: 0.35s ease;
    position: relative;
    height: clamp(300px, 56svh, 560px);
    min-height: 260px;
    overflow: clip;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    user-select: none;
    -webkit-user-select: none;
  }
  .viewport.held {
    --_glide: 0s;
  }
  .band {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    place-content: center start;
    overflow: clip;
    background: color-mix(in srgb, var(--_player) 7%, transparent);
    color: var(--_player);
    font-size: 0.8em;
    line-height: 1.25;
    text-align: center;
    transition: translate var(--_glide), height var(--_glide);
  }
  .band.max {
    background: none;
  }
  .band > * {
    width: 3.4em;
  }
  .band b::before {
    content: "";
    display: block;
    width: 1.2em;
    height: 1em;
    margin: 0 auto 2px;
    background: currentColor;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .band.min b::before {
    scale: 1 -1;
  }
  .pane {
    position: absolute;
    inset: 0 0 0 2.7em;
    overflow: clip;
    outline: none;
    mask: linear-gradient(to right, #0000, #000 8px);
    cursor: grab;
    touch-action: pan-y;
  }
  .explorer:fullscreen .pane {
    touch-action: none;
  }
  .viewport:has(.pane:focus-visible) {
    outline: 2px solid var(--_accent);
  }
  .world {
    position: absolute;
    transform-origin: 0 0;
    transition: translate var(--_glide), scale var(--_glide);
  }
  .lens {
    position: absolute;
    top: 2px;
    right: 2px;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 2px;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_surface) 85%, transparent);
  }
  .lens button {
    min-height: 30px;
    padding: 0 8px;
    font-size: 13px;
  }
  .explorer .lens [aria-pressed="true"] {
    border-color: transparent;
  }
  .lens button.icon {
    width: 36px;
    padding: 0;
  }

  .edges {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    fill: none;
    stroke: color-mix(in srgb, var(--_ink) 42%, var(--_surface));
    stroke-linecap: round;
  }
  .edge {
    stroke-width: calc(1.5px * var(--_growth));
    transition: d var(--_glide);
  }
  .edge.waiting {
    stroke: color-mix(in srgb, var(--_ink) 16%, var(--_surface));
  }
  .edge.cut, .miniature .skipped {
    stroke: color-mix(in srgb, var(--_bad) 60%, var(--_surface));
    stroke-dasharray: calc(3px * var(--_growth)) calc(5px * var(--_growth));
  }
  .edge.best {
    stroke: var(--_player);
    stroke-width: calc(3.5px * var(--_growth));
  }
  .edge.path {
    stroke: var(--_now);
    stroke-width: calc(4.5px * var(--_growth));
  }
  .miniature {
    stroke-width: 0.8;
    transition: translate var(--_glide);
  }
  .miniature .dots {
    stroke: var(--_muted);
    stroke-width: 7;
  }
  .miniature .dots.skipped {
    stroke: color-mix(in srgb, var(--_bad) 60%, var(--_surface));
    stroke-dasharray: none;
    stroke-width: 4;
  }

  .node {
    position: absolute;
    display: grid;
    grid-template: 17px var(--_face) 24px 17px / 100%;
    place-items: center;
    width: 86px;
    height: calc(64px + var(--_face));
    margin: calc(-32px - var(--_face) / 2) -43px;
    padding-top: 1px;
    border: 1.5px solid color-mix(in srgb, var(--_player) 45%, var(--_surface));
    border-radius: 12px;
    background: var(--_surface);
    font-size: 12px;
    line-height: 1;
    white-space: nowrap;
    cursor: pointer;
    transition: translate var(--_glide), box-shadow 0.15s;
  }
  .node .move {
    color: var(--_muted);
    font-weight: 600;
  }
  .node .stones {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 68px;
    height: var(--_face);
  }
  .node canvas {
    flex: none;
    scale: calc(1 / var(--_fineness));
  }
  .node .value {
    min-width: 34px;
    max-width: 80px;
    padding: 2px 7px;
    overflow: hidden;
    border-radius: 10px;
    font-size: 16px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .node .value:last-child, .node.winged .value {
    grid-row: span 2;
    font-size: 20px;
  }
  .node .contents .value.long {
    padding-inline: 4px;
    font-size: 16px;
  }
  .node.open .value {
    color: var(--_player);
  }
  /* A value that backs up wears the colour of the player who takes it. */
  .node.best .value {
    background: var(--_max);
    color: var(--_page);
  }
  .node.best.max .value {
    background: var(--_min);
  }
  .window {
    display: flex;
    gap: 1px;
    font-weight: 600;
    letter-spacing: -0.03em;
  }
  .window i {
    padding: 1px 2px;
    border-radius: 4px;
    color: var(--_max);
    font-style: normal;
  }
  .window i + i {
    color: var(--_min);
  }
  /* Where there is room beside a card, its window is large enough for the back of a hall. */
  .winged .window i {
    position: absolute;
    right: calc(100% + 7px);
    bottom: 8px;
    padding: 3px 5px;
    border-radius: 7px;
    font-size: 20px;
    font-weight: 700;
  }
  .winged .window i + i {
    right: auto;
    left: calc(100% + 7px);
  }
  .winged .window, .node .contents {
    display: contents;
  }
  .lit-alpha .window :first-child, .lit-beta .window :last-child {
    background: var(--_now);
    color: #23282a;
  }
  .node small {
    grid-row: span 2;
    color: var(--_bad);
    font-size: 12px;
    text-align: center;
    white-space: normal;
  }
  .node:is(.waiting, .cut) {
    border: 1.5px dashed color-mix(in srgb, var(--_ink) 24%, transparent);
    background: none;
  }
  .node:is(.waiting, .cut) canvas {
    opacity: 0.45;
  }
  .node.cut {
    border-color: color-mix(in srgb, var(--_bad) 45%, transparent);
  }
  .node.cut canvas {
    filter: grayscale(1);
  }
  .node.cut :is(.move, .value) {
    color: var(--_muted);
    text-decoration: line-through;
  }
  /* The two strokes with which a cut is drawn across an edge. */
  .node.cut::before {
    content: "";
    position: absolute;
    top: -15px;
    width: 18px;
    height: 7px;
    border: solid var(--_bad);
    border-width: 2px 0;
    box-sizing: border-box;
    rotate: -20deg;
  }
  .node.recalled {
    border-style: double;
    border-width: 4px;
    padding: 0;
    align-content: center;
  }
  .node.twin {
    outline: 3px dashed var(--_now);
  }
  .node.current {
    border-color: var(--_now);
    box-shadow: 0 0 0 2px var(--_now), 0 0 18px 4px var(--_glow);
  }
  .node[aria-selected="true"]:not(.current), .pane:focus-visible [aria-selected="true"] {
    outline: 2px solid var(--_ink);
    outline-offset: 2px;
  }
  .node.blank .value {
    background: var(--_well);
    color: var(--_muted);
  }
  .node:is(.right, .wrong)::after {
    content: "✓";
    position: absolute;
    top: -8px;
    right: -6px;
    width: 22px;
    border-radius: 50%;
    background: var(--_good);
    color: var(--_page);
    font: 700 13px/22px sans-serif;
    text-align: center;
  }
  .node.wrong::after {
    content: "✕";
    background: var(--_bad);
  }
  @media (forced-colors: active) {
    .edges {
      stroke: CanvasText;
    }
    .node.best .value {
      border: 2px solid;
    }
  }
`;
