/** The order of painting at the start: a live board comes before the still pictures around it. */

/** A hidden board has no first frame, and must not hold up the pictures beside another. */
const PATIENCE_MS = 500;

let firstFrame: Promise<void> | undefined;

/** Holds still pictures back until the result is called. */
export function holdPictures(): () => void {
  let release = () => {};
  const hold = new Promise<void>((resolve) => {
    release = resolve;
    setTimeout(resolve, PATIENCE_MS);
  }).then(() => {
    if (firstFrame === hold) firstFrame = undefined;
  });
  firstFrame = hold;
  return release;
}

/**
 * Paints once the present render is over, when the canvas is in the document and has a theme. A
 * picture that was held back gets a task of its own, so that a first tap can get in between.
 */
export function whenFree(paint: () => void): void {
  queueMicrotask(() => (firstFrame ? firstFrame.then(() => setTimeout(paint)) : paint()));
}
