import { css } from "lit";

/**
 *     narrow      wide
 *     header      title · games · tools
 *     games       stage   players
 *     players     stage   panel
 *     stage       below   below
 *     panel
 *
 * On a phone the players take the picker's place, at the same height, so the board never jumps.
 */
export const layout = css`
  .container {
    container: root / inline-size;
    min-height: inherit;
  }
  /*
   * A query container has no width of its own. Where the host asks for one, as of a flex item or a
   * float, this empty track answers: at least 200 px, and as much as the layout can use.
   */
  .root::before {
    content: "";
    display: grid;
    grid-template-columns: minmax(200px, calc(var(--ply-board-max-height, 540px) + 420px));
    overflow: hidden;
  }
  .root:has(.lone)::before {
    grid-template-columns: minmax(200px, var(--ply-board-max-height, 540px));
  }
  .frame {
    --_board: var(--ply-board-max-height, 540px);
    min-height: inherit;
    padding: 2px 12px 16px;
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--_page);
  }
  .frame.bare {
    padding: 0;
    background: none;
  }
  .frame.trouble {
    padding: 12px;
  }
  .grid {
    display: grid;
    grid-template: "header" "top" "stage" "panel" "below" / minmax(0, 1fr);
    max-width: max(var(--_board), 340px);
    margin: auto;
  }
  .header {
    grid-area: header;
    display: flex;
    align-items: center;
    min-height: 8px;
  }
  .vacant {
    min-height: 44px;
    visibility: hidden;
  }
  .tools {
    display: flex;
    margin-inline: auto -6px;
  }
  .games, .players {
    grid-area: top;
    height: 56px;
    margin-bottom: 6px;
  }
  .games:has(+ .players) {
    display: none;
  }
  .stage {
    grid-area: stage;
    position: relative;
    align-self: start;
    container-type: inline-size;
  }
  .board {
    --ply-board-max-height: var(--_board);
  }
  .panel {
    grid-area: panel;
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
    padding-top: 16px;
  }
  .below {
    grid-area: below;
    min-width: 0;
    padding-top: 16px;
  }
  .lone .grid {
    display: block;
    max-width: var(--_board);
  }
  :is(.lone .panel, .below):not(:has(*)) {
    display: none;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .row {
    display: flex;
    gap: 8px;
  }
  .row > * {
    flex: 1 1 auto;
    min-width: 0;
  }
  .row > .field {
    flex: 1;
  }
  .wrap {
    flex-wrap: wrap;
  }

  /* An upright tablet is wide enough for two columns, but one gives it a far larger board. */
  @media (min-width: 900px), (min-aspect-ratio: 4/5) {
    @container root (min-width: 640px) {
      .frame {
        padding: 8px 24px 24px;
      }
      .grid {
        grid-template:
          "header header"
          "games games"
          "stage top"
          "stage panel" 1fr
          "below below" / minmax(0, 1fr) clamp(280px, 32cqw, var(--_column));
        column-gap: clamp(20px, 3.5cqw, 44px);
        max-width: max(var(--_board) + var(--_column) + 44px, 860px);
        --_column: max(340px, var(--_board) * 0.47);
      }
      .header {
        margin-bottom: 12px;
      }
      .frame .games {
        grid-area: games;
        display: flex;
        justify-self: center;
        max-width: 100%;
        height: 48px;
        margin-bottom: 16px;
      }
      .frame .games label {
        flex: auto;
        flex-direction: row;
        gap: 5px;
        padding: 0 8px 0 7px;
        font-size: 13px;
      }
      .frame .games canvas {
        max-width: 28px;
      }
      .panel {
        padding-top: 0;
      }
      .players {
        height: 62px;
        margin-bottom: 16px;
      }
    }
  }
  @container root (min-width: 900px) {
    .frame .games {
      grid-area: header;
      align-self: center;
      /* The title and the tools lie under its ends. */
      max-width: calc(100% - 300px);
      margin-bottom: 12px;
      translate: 24px;
    }
    .header:has(+ .games) {
      height: 60px;
    }
  }
  /* A phone on its side gives the board its whole height. */
  @media (max-height: 480px) {
    @container root (min-width: 540px) {
      .frame:not(.bare) {
        padding: 8px;
      }
      .frame .grid {
        grid-template:
          "stage header"
          "stage top"
          "stage panel" 1fr
          "below below" / minmax(0, 1fr) clamp(264px, 46cqw, 360px);
        column-gap: clamp(8px, 8cqw - 36px, 28px);
        max-width: calc(var(--_board) + 388px);
      }
      .frame .grid .header {
        height: auto;
        margin: -4px 0 0;
      }
      .frame .tools button {
        width: 36px;
        min-height: 36px;
      }
      .frame .panel {
        padding-top: 0;
      }
      .frame .grid :is(.games, .players) {
        grid-area: top;
        justify-self: stretch;
        max-width: none;
        height: 50px;
        margin-bottom: 4px;
        translate: none;
      }
      .frame .games:has(+ .players) {
        display: none;
      }
      .frame .grid .games label {
        flex-direction: column;
        gap: 2px;
        padding: 0;
        font-size: clamp(9px, 1.7cqw, 12px);
      }
      .frame .games canvas {
        max-width: 28px;
      }
    }
  }
`;
