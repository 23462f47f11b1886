/** A finger's second tap may not be counted as one, so it is known by its time and place. */
const DOUBLE_MS = 400;
const FINGER_PX = 16;

const CONTROLS = "button, label, summary";

/**
 * A button often makes way for another. This drops the second click of a double click, unless it
 * is on the same button, so that Start never presses Hint, nor Clear its own confirmation.
 */
export function ignoreStrayClicks(root: EventTarget, signal: AbortSignal): void {
  let last: { event: MouseEvent; control: Element; label: string | null } | null = null;
  let byTouch = false;

  function onClick(event: MouseEvent): void {
    // Neither a key nor a script clicks twice by accident.
    if (event.detail === 0) return;
    const control = (event.composedPath()[0] as Element).closest(CONTROLS);
    const label = control?.textContent ?? null;
    const elsewhere = last && (control !== last.control || label !== last.label);
    if (last && elsewhere && follows(last.event, event, byTouch ? FINGER_PX : 0)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = control?.matches("button") ? { event, control, label } : null;
    }
  }

  const onDown = (event: PointerEvent) => {
    byTouch = event.pointerType === "touch";
  };
  root.addEventListener("pointerdown", onDown as EventListener, { capture: true, signal });
  root.addEventListener("click", onClick as EventListener, { capture: true, signal });
}

const follows = (first: MouseEvent, second: MouseEvent, reach: number) =>
  second.detail > 1 ||
  (second.timeStamp - first.timeStamp < DOUBLE_MS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) <= reach);
