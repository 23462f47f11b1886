import { css } from "lit";

/**
 * Where the view of the search stands on the page.
 *
 *     narrow      narrow, as a lesson     wide
 *     stage       explorer                explorer  stage
 *     panel       stage                   explorer  panel
 *     explorer    panel                   explorer  lab
 *     lab         lab
 *
 * A lesson is a link or a tag that asks for the search, and so opens on the tree.
 */
export const pageStyles = css`
  /* The tree is the point here, so the board makes room for it. */
  .frame:has(.explorer) .board {
    --ply-board-max-height: min(var(--_board), 320px);
  }
  .frame:has(.explorer.few-cells) .board {
    --ply-board-max-height: min(var(--_board), 210px);
  }
  @container root (width < 1100px) {
    .frame.lesson:has(.explorer) .grid {
      grid-template: "header" "below" "top" "games" "stage" "panel" "lab" / minmax(0, 1fr);
      max-width: none;
    }
    .lesson .below:has(.explorer) {
      display: contents;
    }
    .lesson .explorer {
      grid-area: below;
      margin-bottom: 20px;
    }
    .lesson .lab {
      grid-area: lab;
    }
    .lesson .explorer .settings {
      order: 1;
    }
    .lesson .explorer .viewport {
      height: clamp(min(350px, 55svh), 100svh - 410px, 560px);
    }
  }
  @container root (640px <= width < 1100px) {
    .frame.lesson:has(.explorer) .grid {
      grid-template:
        "header header"
        "below below"
        "games games"
        "stage top"
        "stage panel" 1fr
        "lab lab" / minmax(0, 1fr) 320px;
    }
  }
  @container root (min-width: 1100px) {
    .frame:has(.explorer) .grid {
      grid-template:
        "header header"
        "below stage"
        "below panel"
        "below lab" 1fr / minmax(0, 1fr) 320px;
      column-gap: 28px;
      max-width: none;
    }
    .frame:has(.explorer) .panel {
      gap: 8px;
      padding-top: 8px;
    }
    .below:has(.explorer) {
      display: contents;
    }
    .explorer {
      grid-area: below;
      position: sticky;
      top: 8px;
      height: clamp(540px, 100svh - 96px, 1400px);
    }
    .explorer .viewport {
      flex: 1;
    }
    .lab {
      grid-area: lab;
      margin-top: 8px;
    }
  }
  /* On a low screen the pseudocode stands beside the tree, which needs all the height. */
  @media (max-height: 860px) {
    @container root (min-width: 1100px) {
      .explorer:has(.viewport) {
        display: grid;
        grid-template: auto auto minmax(0, 1fr) auto auto auto / minmax(0, 1fr) auto;
        gap: 0 12px;
      }
      .explorer > * {
        grid-column: 1 / -1;
        margin-bottom: 6px;
      }
      .explorer :is(.viewport, .workings) {
        grid-area: 3 / 1;
        height: auto;
        min-height: 0;
      }
      .explorer .workings:has(.listing) {
        grid-column: 2;
        grid-template-columns: minmax(0, 1fr);
        align-content: start;
        width: 22.5em;
        overflow-y: auto;
      }
      .explorer .counts th {
        width: 64%;
      }
      .explorer .viewport ~ .notice {
        grid-row: 4;
      }
      .explorer .narration {
        grid-row: 5;
      }
      .explorer .transport {
        grid-row: 6;
      }
    }
  }
  .explorer:fullscreen {
    padding: 12px 20px;
    overflow-y: auto;
    font-size: clamp(14px, min(1.05vw, 1.85vh), 40px);
  }
  .explorer:fullscreen .viewport {
    flex: 1;
  }
  .explorer:fullscreen .note {
    display: none;
  }
`;
