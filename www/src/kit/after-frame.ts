/** A page that is hidden, or a frame that is out of sight, paints nothing. */
const LONGEST_WAIT_MS = 1000;

/** Resolves once the browser has painted what is in the document now. */
export const afterFrame = () =>
  new Promise<void>((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : LONGEST_WAIT_MS);
  });
