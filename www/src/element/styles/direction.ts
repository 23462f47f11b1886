import { css } from "lit";

/** In a right-to-left language the layout is mirrored, but whatever runs along a game is not. */
export const direction = css`
  .actions, .moves, .lines, .chips, .graph, .nodes, textarea {
    direction: ltr;
  }
  /* Text that may be in another language than the element's. */
  ::slotted(*), input, .worth, [dir="rtl"] p {
    unicode-bidi: plaintext;
  }
  @container root (min-width: 900px) {
    [dir="rtl"] .frame .games {
      translate: -24px;
    }
  }
`;
