import { css } from "lit";

/**
 * The host's accent may be any colour, on a light page or a dark one. It comes in three forms:
 *
 *     --_fill       behind the text of a button
 *     --_on-fill    that text
 *     --_accent     text, rings and marks on the page: its hue, light or dark enough to be read
 *
 * A property that reads one which the host has not set is invalid, and so gives way to a fallback.
 */
export const accent = css`
  .root {
    --_accent: var(--_readable, var(--_green));
    --_readable: color-mix(in oklab, var(--ply-accent) 30%, var(--_ink));
    --_paired: color-mix(in srgb, var(--ply-accent), var(--ply-on-accent) 0%);
    --_fill: var(--_paired, var(--_accent));
    --_on-fill: var(--ply-on-accent, var(--_contrasting, var(--_on-green)));
  }
  @supports (color: oklch(from red clamp(alpha - 0.5, l, 1) c h)) {
    .root {
      /* A relative colour has one origin, so the page's darkness rides in the accent's alpha. */
      --_dark: oklch(from var(--_page) none none none / clamp(0, (0.6 - l) * 1000, 1));
      --_tagged: color-mix(in oklch, oklch(from var(--ply-accent) l c h / 1), var(--_dark));
      /* On a dark page alpha is 1 and lightness from 0.76; on a light one, 0.5 and up to 0.45. */
      --_readable: oklch(
        from var(--_tagged) clamp((alpha - 0.5) * 1.52, l, alpha * 1.1 - 0.1) min(c, 0.16) h / 1
      );
      --_fill: var(--ply-accent, var(--_green));
      /* Black and white have equal contrast with a luminance of 0.179. */
      --_white: clamp(0, (0.179 - y) * 1e6, 1);
      --_contrasting: color(
        from var(--ply-accent) xyz calc(var(--_white) * 0.9505) var(--_white) calc(var(--_white) * 1.089) / 1
      );
    }
  }
`;
