import { css } from "lit";

/** An upright phone shows about 196 px under the board. What matters in play must fit there. */
export const phone = css`
  @media (481px <= height < 720px) {
    @container root (max-width: 639px) {
      :is(.playing, .studying) .panel {
        gap: 8px;
        padding-top: 8px;
      }
      .playing .actions .tool {
        min-height: 46px;
      }
      .playing .chances {
        margin-bottom: -2px;
      }
    }
  }
  /* A score and the field for its name share the one line that is left under the ways on. */
  @media (min-height: 481px) and (min-aspect-ratio: 1/2) {
    @container root (340px <= width < 640px) {
      .over .panel:has(.earned) {
        gap: 4px;
      }
      .over .panel:has(.earned) .next button {
        min-height: 44px;
      }
      .over .earned {
        flex-direction: row;
        align-items: center;
        margin-bottom: 4px;
        padding: 0;
        background: none;
        font-size: 13px;
        line-height: 1.25;
      }
      .over .earned .wrap {
        display: block;
        max-width: 46%;
      }
      .over .earned .row:has(input) {
        flex: 1;
        gap: 4px;
        min-width: 0;
      }
      .over .earned ::placeholder {
        font-size: 13px;
      }
      .over .earned :is(input, button) {
        min-height: 40px;
        padding: 0 8px;
      }
    }
  }
  /* The ways on after a result take all of it, so the last word stands between the two faces. */
  @media (min-height: 481px) {
    @container root (340px <= width < 640px) {
      .over .grid {
        position: relative;
      }
      .over:not(.lone) .players:has(~ .panel .banter p) .who {
        opacity: 0;
      }
      .over:not(.lone) .players ~ .panel .banter {
        grid-area: top;
        position: absolute;
        inset: 0 64px 6px;
        height: auto;
        margin: 0;
        transition: none;
      }
      .over:not(.lone) .players ~ .panel .banter p {
        padding: 5px 12px;
        font-size: 13px;
      }
      .over:not(.lone) .players ~ .panel .banter .face {
        display: none;
      }
    }
  }
`;
