export interface Theme {
  readonly dark: boolean;
  /** The system's high-contrast colours are in force. */
  readonly forced: boolean;
  /** The host page's own inks and paper; empty where it sets none. */
  readonly x: string;
  readonly o: string;
  readonly paper: string;
}

/**
 * Calls `changed` whenever the colour scheme around `canvas` changes, whether the system, an
 * attribute or the host's style sheet changed it. No event reports that, but a transition of a
 * system colour does.
 */
export function watchTheme(canvas: HTMLElement, changed: () => void): void {
  canvas.style.color = "CanvasText";
  canvas.style.transition = "color 1ms";
  canvas.addEventListener("transitionend", changed);
}

/** The theme around a canvas that `watchTheme` has prepared. */
export function themeOf(canvas: HTMLElement): Theme {
  const style = getComputedStyle(canvas);
  const custom = (name: string) => style.getPropertyValue(name).trim();
  const textRed = Number(/\d+/.exec(style.color)?.[0]);
  return {
    dark: textRed > 127,
    forced: matchMedia("(forced-colors: active)").matches,
    x: custom("--ply-x"),
    o: custom("--ply-o"),
    paper: custom("--ply-paper"),
  };
}
